import { itemAt, sum, valueFor } from '../../collections';
import { compareMerits } from '../../ranking';
import { counted } from '../../words';
import type { TableRow } from '../log';
import type { Table } from '../plan';
import type { TieState } from '../tie-state';

/** An entrant's decided ties in one table. */
interface Card {
  readonly entrant: number;
  /** The opponent is null for a bye. */
  readonly meetings: { readonly opponent: number | null; readonly points: number }[];
  points: number;
  matchDifference: number;
  score: number;
  hasForfeited: boolean;
}

type PointsOf = (entrant: number | null) => number;

interface TableDecider {
  readonly name: string;
  readonly meaning: string;
  figure(card: Card, pointsOf: PointsOf): number;
}

const headToHead: TableDecider = {
  name: 'head-to-head',
  meaning: 'Points won against entrants with the same points.',
  figure: ({ meetings, points }, pointsOf) =>
    sum(
      meetings.map((met) =>
        met.opponent !== null && pointsOf(met.opponent) === points ? met.points : 0,
      ),
    ),
};
const opposition: TableDecider = {
  name: 'strength of opponents',
  meaning: 'The points of every opponent, added up (Buchholz).',
  figure: ({ meetings }, pointsOf) => sum(meetings.map(({ opponent }) => pointsOf(opponent))),
};
const victories: TableDecider = {
  name: 'strength of wins',
  meaning: 'The points of each opponent beaten, and half the points for a draw (Sonneborn-Berger).',
  figure: ({ meetings }, pointsOf) =>
    sum(meetings.map(({ opponent, points }) => points * pointsOf(opponent))),
};
const matchDifference: TableDecider = {
  name: 'match difference',
  meaning: 'Matches won minus matches lost.',
  figure: (card) => card.matchDifference,
};
const totalScore: TableDecider = {
  name: 'total score',
  meaning: 'The entrant’s scores in every match, added up.',
  figure: ({ score }) => score,
};

/** What parts entrants on equal points, in order. Seeding has the last word. */
export function decidersOf({ system }: Table): readonly TableDecider[] {
  return [system === 'swiss' ? opposition : headToHead, victories, matchDifference, totalScore];
}

export function describeTableDeciders(table: Table): string {
  const names = decidersOf(table).map(({ name }) => name);
  return `Most ${['points', ...names, 'seeding'].join(', then ')}.`;
}

/** Ranks a table on those of its ties that are decided. */
export function rankTable(table: Table, ties: readonly TieState[]): TableRow[] {
  const cards = cardsOf(table, ties);
  const pointsOf: PointsOf = (entrant) => (entrant === null ? 0 : valueFor(cards, entrant).points);
  const judged = [...cards.values()].map((card) => {
    const count = (points: number) => card.meetings.filter((met) => met.points === points).length;
    const { entrant, points, hasForfeited } = card;
    const tieBreaks = decidersOf(table).map((decider) => decider.figure(card, pointsOf));
    const record = { won: count(1), drawn: count(0.5), lost: count(0) };
    const row = { entrant, points, ...record, hasForfeited, tieBreaks, reason: '' };
    return { row, merit: [Number(!hasForfeited), points, ...tieBreaks] };
  });
  const rows = judged
    .sort((first, second) => compareMerits(first.merit, second.merit))
    .map(({ row }) => row);
  return rows.map((row, index) => ({ ...row, reason: explainRow(table, rows, index) }));
}

function cardsOf(table: Table, ties: readonly TieState[]): Map<number, Card> {
  const blank = { points: 0, matchDifference: 0, score: 0, hasForfeited: false };
  const cards = new Map<number, Card>(
    table.entrants.map((entrant) => [entrant, { ...blank, entrant, meetings: [] }]),
  );
  for (const { places, forfeits, matches } of ties) {
    for (const place of places ?? []) {
      const card = valueFor(cards, place.entrant);
      const other = places?.find((candidate) => candidate !== place);
      const isForfeit = forfeits.includes(place.entrant);
      const points = isForfeit || place.rank > 1 ? 0 : other?.rank === 1 ? 0.5 : 1;
      card.meetings.push({ opponent: other?.entrant ?? null, points });
      card.points += points;
      card.matchDifference += place.wins - (other?.wins ?? 0);
      card.hasForfeited ||= isForfeit;
      for (const { fixture, played } of matches) {
        card.score += played?.result.players[fixture.seats.indexOf(place.entrant)]?.score ?? 0;
      }
    }
  }
  return cards;
}

/** A bye counts, because it is worth a point. */
export function hasMetAnyone({ won, drawn, lost }: TableRow): boolean {
  return won + drawn + lost > 0;
}

/** Names the decider that parted a row from the one above it, or else from the one below. */
export function explainRow(table: Table, rows: readonly TableRow[], index: number): string {
  const row = itemAt(rows, index);
  const points = counted(row.points, 'point');
  if (row.hasForfeited) return `${points}, and forfeited`;
  if (!hasMetAnyone(row)) return 'Yet to play';
  for (const [edge, other] of [
    ['behind', rows[index - 1]],
    ['ahead', rows[index + 1]],
  ] as const) {
    if (other?.points !== row.points || other.hasForfeited) continue;
    const decider = decidersOf(table).find((_, at) => row.tieBreaks[at] !== other.tieBreaks[at]);
    return `${points}, ${edge} on ${decider?.name ?? 'seeding'}`;
  }
  return points;
}
