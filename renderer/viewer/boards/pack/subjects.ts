import { nameIn } from '@shared/games/events';
import type { PackState } from '@shared/games/packs/state';
import { clamp } from '../motion';
import type { Subject } from '../study';
import { type Move, movesOf } from './choreography';
import { layoutOf } from './layout';

/** With more things than this in play, the camera keeps the whole board in view. */
const mostSubjects = 200;
/** In things abreast: the room for a name, and how near to the action a bystander stands. */
const reach = { name: 2.5, bystander: 4 };

/** Every thing. The action is where a bot's leader is hurt, goes or has a highlight, and beside it. */
export function subjects(previous: PackState, state: PackState): Subject[] {
  const { field } = layoutOf(state);
  const moves = movesOf(previous, state);
  if (!field || moves.length > mostSubjects || !moves.some(({ isLeader }) => isLeader)) return [];
  const { area, thingSize } = field;
  const actors = moves.filter((move) => move.isLeader && isActing(move, state));
  return moves.map(({ key, thing, isLeader }) => ({
    x: clamp(thing.x, area.x, area.x + area.width),
    y: clamp(thing.y, area.y, area.y + area.height),
    radius: (thing.size ?? thingSize) / 2 + reach.name * thingSize,
    key,
    seat: isLeader ? (thing.seat ?? null) : null,
    isInAction:
      isLeader &&
      actors.some(
        ({ thing: { x, y } }) =>
          Math.hypot(x - thing.x, y - thing.y) <= reach.bystander * thingSize,
      ),
  }));
}

function isActing({ from, to, thing: { seat = 0 } }: Move, { past, frame }: PackState): boolean {
  if (!to || (to.health ?? 1) < (from?.health ?? 0)) return true;
  return past.events.some(
    (event) =>
      event.frame === frame &&
      event.weight === 'highlight' &&
      (event.seat === seat || event.text.includes(nameIn(seat))),
  );
}
