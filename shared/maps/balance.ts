import { itemAt, range, sum, valueFor } from '../collections';
import { type Proportion, proportionOfBlocks } from '../stats/proportion';
import { capitalised, counted, listed } from '../words';
import type { Cell } from './grid';
import type { DeathCount } from './overlays';

export interface BalanceMatch {
  /** The same for two matches only if they went move for move alike. */
  readonly course: string;
  /** By start. */
  readonly ranks: readonly number[];
  readonly deaths: readonly Cell[];
  /** The bots that crashed, ran out of time or could not be understood. */
  readonly failingBots: readonly string[];
}

/** One seed and one line-up, with each bot taking each start in turn. */
export type Block = readonly BalanceMatch[];

export interface BalanceReport {
  readonly matchesPlayed: number;
  /** Those of the blocks that repeated no other. Every figure comes from these alone. */
  readonly matchesCounted: number;
  readonly blocksCounted: number;
  /** By start. A shared first place is split. */
  readonly wins: readonly Proportion[];
  /** Counted matches whose first place was shared. */
  readonly draws: number;
  readonly deaths: readonly DeathCount[];
  readonly failingBots: readonly string[];
}

export interface BalanceVerdict {
  readonly kind: 'fair' | 'lopsided' | 'unclear';
  readonly headline: string;
  readonly detail: string;
}

/** By number of starts: all the intervals hold together 95% of the time (Bonferroni). */
const zScores = new Map([
  [2, 1.96],
  [3, 2.394],
  [4, 2.498],
  [5, 2.576],
  [6, 2.638],
  [7, 2.69],
  [8, 2.734],
]);
/** A map is called fair once every start is known to be this close to an even share. */
const tolerance = 0.15;
const leastBlocks = 5;

export function courseOfBlock(block: Block): string {
  return block
    .map(({ course }) => course)
    .toSorted()
    .join();
}

export function reportBalance(starts: number, played: readonly Block[]): BalanceReport {
  const blocks = [...new Map(played.map((block) => [courseOfBlock(block), block])).values()];
  const matches = blocks.flat();
  const different = new Set(matches.map(({ course }) => course)).size;
  const firsts = ({ ranks }: BalanceMatch) => ranks.filter((rank) => rank === 1).length;
  const shareIn = (block: Block, start: number) =>
    sum(block.map((match) => (match.ranks[start] === 1 ? 1 / firsts(match) : 0))) / block.length;
  const sharesByStart = range(starts).map((start) => blocks.map((block) => shareIn(block, start)));
  const deathsByCell = Map.groupBy(
    matches.flatMap(({ deaths }) => deaths),
    ({ x, y }) => `${x},${y}`,
  );
  return {
    matchesPlayed: played.flat().length,
    matchesCounted: matches.length,
    blocksCounted: blocks.length,
    wins: sharesByStart.map((shares) =>
      proportionOfBlocks(shares, different, valueFor(zScores, starts), sharesByStart),
    ),
    draws: matches.filter((match) => firsts(match) > 1).length,
    deaths: [...deathsByCell.values()].map((cells) => {
      const { x, y } = itemAt(cells, 0);
      return { x, y, count: cells.length };
    }),
    failingBots: [...new Set(matches.flatMap(({ failingBots }) => failingBots))].toSorted(),
  };
}

export function verdictOn(report: BalanceReport): BalanceVerdict {
  const { wins, blocksCounted, matchesCounted, matchesPlayed, draws } = report;
  const even = 1 / wins.length;
  const areRepeating = matchesCounted * 2 < matchesPlayed;
  const advice = areRepeating
    ? 'These bots keep playing the same matches, so add other bots rather than seeds.'
    : 'More seeds would give a clearer answer.';
  const unclear = (headline: string, detail: string): BalanceVerdict => ({
    kind: 'unclear',
    headline,
    detail,
  });

  if (blocksCounted < leastBlocks)
    return unclear('Too few different matches for a verdict', advice);
  if (draws === matchesCounted) {
    return unclear(
      'Every match was drawn',
      'Check that the bots can reach each other, or try others.',
    );
  }
  const startsWhere = (test: (win: Proportion) => boolean) =>
    wins.flatMap((win, start) => (test(win) ? [String(start + 1)] : []));
  const favoured = startsWhere(({ low }) => low > even);
  const hindered = startsWhere(({ high }) => high < even);
  if (favoured.length + hindered.length > 0) {
    const findings = [oftenWinning(favoured, 'more'), oftenWinning(hindered, 'less')];
    const detail = `${capitalised(findings.filter(Boolean).join(', and '))} than luck can explain, with these bots.`;
    return { kind: 'lopsided', headline: 'This map is unfair', detail };
  }
  const gaps = wins.map(({ share }) => (share === 0 ? 1 : Math.abs(share - even)));
  const widest = Math.max(...gaps);
  if (widest > tolerance) {
    const start = gaps.indexOf(widest);
    const won = Number((itemAt(wins, start).share * matchesCounted).toFixed(1));
    return unclear(
      'This map may be unfair',
      `Start ${start + 1} won ${won} of ${counted(matchesCounted, 'match', 'matches')}, which is far from an even share, but luck could still explain that. ${advice}`,
    );
  }
  const doubt = Math.max(...wins.flatMap(({ low, high }) => [even - low, high - even]));
  const points = counted(Math.ceil(doubt * 100), 'point');
  if (doubt > tolerance) {
    return unclear(
      'No start is clearly ahead',
      `A start’s share of wins could still differ from an even share by ${points}. ${advice}`,
    );
  }
  const detail = `Every start is within ${points} of an even share, with these bots.`;
  return { kind: 'fair', headline: 'This map looks fair', detail };
}

function oftenWinning(starts: readonly string[], how: 'more' | 'less'): string {
  if (starts.length === 0) return '';
  const subject = starts.length > 1 ? `starts ${listed(starts)} win` : `start ${starts[0]} wins`;
  return `${subject} ${how} often`;
}
