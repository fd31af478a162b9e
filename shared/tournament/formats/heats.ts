import { itemAt, range, sum } from '../../collections';
import type { Game } from '../../games/game';
import { limits } from '../../limits';
import type { Draw, Plan, Slot, Tie } from '../plan';
import { dealInSnake, dealInTurn, splitEvenly } from './dealing';
import { type Format, type FormatOptions, tieMeaning } from './format';
import { fullHeats, hasFullHeats, type Heat } from './full-heats';
import {
  bestOfRound,
  bye,
  entrantSlot,
  joinStages,
  knockoutNames,
  placeIn,
  type Stage,
} from './knockout';
import { objectionToMeeting } from './seats';

const playIn = 'play-in';

export const heats: Format = {
  id: 'heats',
  name: 'Heats',
  summary: 'A knockout: the best of each heat advance, up to a final. Byes go to the top seeds.',
  bestOfMeaning: tieMeaning,
  choices: ['heatSize', 'advance', 'spreadSeeds'],
  seatsInTie: heatSizeOf,

  objection(game, entryCount, options) {
    const [size, { advance = 1 }, { min, max }] = [heatSizeOf(game, options), options, game.seats];
    const unsuited = objectionToMeeting(game, entryCount);
    if (unsuited) return unsuited;
    if (size > max) return `${game.name} has ${max} seats, so a heat cannot hold ${size}.`;
    if (size < min)
      return `A match of ${game.name} needs at least ${min} bots, so a heat cannot hold only ${size}.`;
    if (advance >= size)
      return `If ${advance} advance from a heat of ${size}, nobody is eliminated.`;
    if (min <= 2 || options.advance === undefined) return null;
    const { ties } = drawHeats(game, range(entryCount), options);
    return ties.some((tie) => tie.advance > advance)
      ? `If ${advance} ${advance === 1 ? 'advances' : 'advance'} from each heat, too few are left for a match of ${game.name}, which needs ${min} bots. ` +
          'Let more advance, or leave that number out.'
      : null;
  },

  draw: drawHeats,
  admit: withPlayIn,
};

function drawHeats(game: Game, entrants: readonly number[], options: FormatOptions): Draw {
  const size = heatSizeOf(game, options);
  const isFull = hasFullHeats(game, size);
  const stages: Stage[] = [];
  let slots = entrants.map(entrantSlot);
  while (slots.length > size) {
    const number = stages.length + 1;
    const isInOrder = number === 1 && !options.spreadSeeds;
    const line = isFull
      ? fullHeats(slots, { min: game.seats.min, max: size }, isInOrder, options.advance)
      : smallHeats(slots, size, number, options);
    const goingOn = isFull
      ? sum(line.map(({ advance }) => advance))
      : line.length * (options.advance ?? 1);
    const names = namesOf(number, line.length, size, goingOn);
    const round = bestOfRound(`round-${number}`, names.round, options);
    const ties = line.map((heat, index): Tie => ({
      id: `heat-${number}-${index + 1}`,
      name: `${names.tiePrefix}${index + 1}`,
      round: round.id,
      slots: heat.slots.length === 1 ? [...heat.slots, bye] : heat.slots,
      advance: heat.advance,
    }));
    stages.push({ round, ties });
    slots = isFull ? bestFirst(ties) : staggered(ties);
  }
  const final = { id: 'final', name: 'Final', round: 'final', slots, advance: 1 };
  stages.push({ round: bestOfRound('final', 'Final', options), ties: [final] });
  return { ...joinStages(stages), tables: [] };
}

/** The winners, then the runners-up, and so on. Those who had a bye come last, and get no second. */
function bestFirst(ties: readonly Tie[]): Slot[] {
  const rested = ties.filter(({ slots }) => slots.includes(bye));
  const played = ties.filter((tie) => !rested.includes(tie));
  const placed = range(limits.seats).flatMap((index) =>
    played.filter(({ advance }) => index < advance).map((tie) => placeIn(tie, index + 1)),
  );
  return [...placed, ...rested.map((tie) => placeIn(tie, 1))];
}

/** Each heat's list starts at another place, so that dealing them out mixes the winners in. */
function staggered(ties: readonly Tie[]): Slot[] {
  return ties.flatMap((tie, index) =>
    range(tie.advance).map((place) => placeIn(tie, ((place + index) % tie.advance) + 1)),
  );
}

function smallHeats(slots: readonly Slot[], size: number, round: number, options: FormatOptions) {
  const { advance = 1 } = options;
  const line = fillHeats(slots, size, round, options);
  // In a small field the heats may be no larger than `advance`, and someone must still go out.
  const isShrinking = sum(line.map(({ length }) => Math.min(advance, length))) < slots.length;
  return line.map((heat): Heat => ({
    slots: heat,
    advance: Math.max(Math.min(advance, heat.length - (isShrinking ? 0 : 1)), 1),
  }));
}

function heatSizeOf(game: Game, { heatSize }: FormatOptions): number {
  return heatSize ?? game.seats.max;
}

function fillHeats(slots: readonly Slot[], size: number, round: number, options: FormatOptions) {
  const isSpread = round === 1 && options.spreadSeeds;
  if ((options.advance ?? 1) > 1) {
    const deal = isSpread ? dealInSnake : round === 1 ? splitEvenly : dealInTurn;
    return deal(slots, Math.ceil(slots.length / size));
  }
  // Enough heats that every later round is full. `order` is where each seed's heat belongs.
  let order = [0];
  while (order.length * size < slots.length) {
    const count = order.length;
    order = order.flatMap((seed) =>
      range(size).map((row) => row * count + (row % 2 === 0 ? seed : count - 1 - seed)),
    );
  }
  if (!isSpread) return splitEvenly(slots, order.length);
  const dealt = dealInSnake(slots, order.length);
  return order.map((seed) => itemAt(dealt, seed));
}

/** Names for a round before the final. Heats of two are a knockout, which has words of its own. */
function namesOf(number: number, heatCount: number, size: number, goingOn: number) {
  if (size === 2) return knockoutNames(heatCount);
  if (number === 1) return { round: 'Heats', tiePrefix: 'Heat ' };
  if (goingOn <= size) return knockoutNames(2);
  return { round: `Round ${number}`, tiePrefix: `Heat ${number}.` };
}

/** With every heat full, a latecomer plays the last entrant of the last heat for its seat. */
function withPlayIn({ game, rounds, ties, tables, options }: Plan, latecomer: number): Draw | null {
  if (game.seats.min > 2) return null;
  const isSeed = ({ kind }: Slot) => kind === 'entrant';
  const host = ties.findLast(({ round, slots }) => round !== playIn && slots.some(isSeed));
  if (!host) return null;
  const seat = host.slots.findLastIndex(isSeed);
  const earlier = ties.filter(({ round }) => round === playIn).length;
  const tie: Tie = {
    id: `${playIn}-${earlier + 1}`,
    name: `Play-in ${earlier + 1}`,
    round: playIn,
    slots: [itemAt(host.slots, seat), entrantSlot(latecomer)],
    advance: 1,
  };
  const fed = { ...host, slots: host.slots.with(seat, placeIn(tie, 1)) };
  return {
    rounds: earlier > 0 ? rounds : [bestOfRound(playIn, 'Play-in', options), ...rounds],
    ties: [tie, ...ties.map((other) => (other === host ? fed : other))],
    tables,
  };
}
