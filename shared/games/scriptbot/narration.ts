import { itemAt } from '../../collections';
import { counted } from '../../words';
import { nameIn } from '../events';
import type { GameEvent } from '../rules';
import type { Effect } from './actions';
import { directions } from './commands';
import { isAlive } from './state';

export function narrate({ action, bots }: Effect): GameEvent {
  const { seat, target, steps } = action;
  const event = (kind: string, weight: GameEvent['weight'], deed: string): GameEvent => ({
    kind,
    seat,
    weight,
    text: `${nameIn(seat)} ${deed}`,
  });
  if (action.direction === null) return event('pass', 'routine', 'passes');
  const way = directions[action.direction].name;
  const distance = `${counted(steps, 'cell')} ${way}`;

  if (action.kind === 'move') {
    if (!isAlive(itemAt(bots, seat))) return event('kill', 'highlight', 'walks into a trap');
    return event('move', 'routine', steps > 0 ? `moves ${distance}` : `cannot move ${way}`);
  }
  if (target === null) {
    return event(
      'miss',
      'routine',
      `${action.kind === 'push' ? 'pushes' : 'swings'} ${way} at nobody`,
    );
  }

  const victim = itemAt(bots, target);
  const name = nameIn(target);
  if (action.kind === 'attack') {
    if (!isAlive(victim)) return event('kill', 'highlight', `knocks out ${name}`);
    return event('hit', 'notable', `hits ${name}, down to ${victim.hp} HP`);
  }
  if (!isAlive(victim)) return event('kill', 'highlight', `shoves ${name} into a trap`);
  if (steps === 0) return event('push', 'routine', `cannot push ${name}`);
  return event('push', 'notable', `shoves ${name} ${distance}`);
}
