import { itemAt, sum, valueFor } from '../collections';
import type { Game } from '../games/game';
import { type PlayerResult, winningSeat } from '../records/result';
import type { Bracket } from '../tournament/bracket';
import { counted } from '../words';
import { type Award, contestantOf } from './scene';

const mostAwards = 6;

/** One entrant's part in one match. */
interface Outing extends PlayerResult {
  readonly turns: number;
  readonly hasWon: boolean;
  /** How many places above it its best-seeded opponent was seeded. */
  readonly seedsBelow: number;
}

interface Category {
  readonly title: string;
  /** The highest takes the award. Null is out of the running. */
  merit(outings: readonly Outing[]): number | null;
  cite(merit: number): string;
}

/** An award is given only where one entrant stands alone at the top. */
export function awardsOf(bracket: Bracket): Award[] {
  const outings = [...outingsOf(bracket)].filter(([id]) => !valueFor(bracket.entrants, id).exit);
  const awards = categoriesFor(bracket.plan.game).flatMap((category) => {
    const [best, second] = outings
      .flatMap(([id, own]) => {
        const merit = category.merit(own);
        return merit === null ? [] : { id, merit };
      })
      .sort((first, other) => other.merit - first.merit);
    if (!best || best.merit === second?.merit) return [];
    const contestant = contestantOf(valueFor(bracket.entrants, best.id));
    return { title: category.title, contestant, citation: category.cite(best.merit) };
  });
  return awards.slice(0, mostAwards);
}

function categoriesFor(game: Game): Category[] {
  const { turn, score, awards = {} } = game.vocabulary;
  return [
    {
      title: 'Most wins',
      merit: (outings) => won(outings).length || null,
      cite: (wins) => `Won ${counted(wins, 'match', 'matches')}`,
    },
    {
      title: 'Biggest surprise',
      merit: (outings) => highest(won(outings).map(({ seedsBelow }) => seedsBelow || null)),
      cite: (gap) => `Beat a bot seeded ${counted(gap, 'place')} higher`,
    },
    {
      title: 'Quickest win',
      merit: (outings) => highest(won(outings).map(({ turns }) => -turns)),
      cite: (turns) => `Won in ${counted(-turns, turn)}`,
    },
    {
      title: 'Best single match',
      merit: (outings) => highest(outings.map((outing) => outing.score)),
      cite: (best) => `${score}: ${best.toLocaleString('en')}`,
    },
    {
      title: 'Fastest replies',
      merit(outings) {
        const times = outings.flatMap(({ timing }) => timing?.meanMs ?? []);
        const isSound = times.length > 0 && outings.every(({ status }) => status === 'ok');
        return isSound ? -sum(times) / times.length : null;
      },
      cite: (ms) => `${(-ms).toLocaleString('en', { maximumSignificantDigits: 2 })} ms a reply`,
    },
    ...Object.entries(awards).map(([key, title]): Category => ({
      title,
      merit: (outings) => sum(outings.map((outing) => outing.stats[key] ?? 0)) || null,
      cite: (total) => `${total.toLocaleString('en')} in the whole tournament`,
    })),
  ];
}

function won(outings: readonly Outing[]): Outing[] {
  return outings.filter(({ hasWon }) => hasWon);
}

function highest(values: readonly (number | null)[]): number | null {
  const known = values.filter((value) => value !== null);
  return known.length > 0 ? Math.max(...known) : null;
}

function outingsOf({ plan, ties }: Bracket): Map<number, Outing[]> {
  const seeds = new Map(plan.entrants.map(({ id }, seed) => [id, seed]));
  const outings = new Map<number, Outing[]>();
  for (const { fixture, played } of ties.flatMap(({ matches }) => matches)) {
    if (!played) continue;
    const { players, turns } = played.result;
    const topSeed = Math.min(...fixture.seats.map((id) => valueFor(seeds, id)));
    for (const [seat, id] of fixture.seats.entries()) {
      const hasWon = players.length > 1 && winningSeat(players) === seat;
      const seedsBelow = valueFor(seeds, id) - topSeed;
      if (!outings.has(id)) outings.set(id, []);
      valueFor(outings, id).push({ ...itemAt(players, seat), turns, hasWon, seedsBelow });
    }
  }
  return outings;
}
