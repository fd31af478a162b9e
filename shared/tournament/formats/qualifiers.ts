import { itemAt, valueFor } from '../../collections';
import type { Slot } from '../plan';
import { seededLine } from './knockout';

/** Whoever takes a place in a group, and so goes on to the knockout. */
export type Qualifier = Extract<Slot, { kind: 'standing' }>;

interface Seat {
  readonly qualifier: Qualifier;
  /** Its group's seats so far, this one among them. */
  readonly mates: readonly Seat[];
  position: number;
}

/** What it costs to have a qualifier at a position of the line. */
type Cost = (seat: Seat, position: number) => number;

/** For two of a group to meet a round sooner is this many times worse. */
const costOfRound = 16;

/**
 * The knockout's opening line, for qualifiers listed place by place. The winners are the top seeds,
 * the runners-up the next, and so on. Those of one place share out its seeds so that a group's first
 * two are in opposite halves, and its others meet as late as they can.
 */
export function lineOfQualifiers(qualifiers: readonly Qualifier[]): Slot[] {
  const line = seededLine(qualifiers);
  const cost = costInLineOf(line.length);
  const groups = new Map(qualifiers.map(({ table }): [string, Seat[]] => [table, []]));

  const places = [...Map.groupBy(qualifiers, ({ place }) => place).values()].map((equals) => {
    const positions = equals.map((qualifier) => line.indexOf(qualifier));
    const seats = equals.map((qualifier) => {
      return { qualifier, mates: valueFor(groups, qualifier.table), position: -1 };
    });
    fill(positions, seats, cost);
    for (const seat of seats) seat.mates.push(seat);
    return seats;
  });

  // An early choice can leave the last of a place nothing but a position beside a group mate.
  for (let hasImproved = true; hasImproved;) {
    hasImproved = false;
    for (const seats of places.slice(1)) hasImproved = improve(seats, cost) || hasImproved;
  }
  for (const { qualifier, position } of places.flat()) line[position] = qualifier;
  return line;
}

function costInLineOf(length: number): Cost {
  // Two positions meet in the round given by the highest bit in which they differ.
  const roundOf = (first: number, second: number) => 31 - Math.clz32(first ^ second);
  const final = roundOf(0, length - 1);
  const costs = Array.from({ length: final }, (_, round) => costOfRound ** (final - round));
  return (seat, position) => {
    let total = 0;
    for (const mate of seat.mates) {
      const round = roundOf(position, mate.position);
      if (mate === seat || round === final) continue;
      const areFirstTwo = mate.qualifier.place <= 2 && seat.qualifier.place <= 2;
      total += areFirstTwo ? Infinity : itemAt(costs, round);
    }
    return total;
  };
}

/**
 * Gives each position to whoever suits it best. Seeds 1 and 2, 3 and 4, and so on are in opposite
 * halves, so the runners-up always have as many positions in a half as there are winners in the other.
 */
function fill(positions: readonly number[], seats: readonly Seat[], cost: Cost): void {
  const waiting = [...seats];
  for (const position of positions) {
    const costs = waiting.map((seat) => cost(seat, position));
    const chosen = waiting.splice(costs.indexOf(Math.min(...costs)), 1);
    itemAt(chosen, 0).position = position;
  }
}

/** Exchanges any two who are better off in each other's position, and says whether there were any. */
function improve(seats: readonly Seat[], cost: Cost): boolean {
  let hasImproved = false;
  for (const seat of seats) {
    const own = cost(seat, seat.position);
    const partner =
      own > 0 &&
      seats.find(
        (other) =>
          cost(seat, other.position) + cost(other, seat.position) <
          own + cost(other, other.position),
      );
    if (!partner) continue;
    [seat.position, partner.position] = [partner.position, seat.position];
    hasImproved = true;
  }
  return hasImproved;
}
