import { plainText } from '@shared/plain-text';
import { warningNames } from '@shared/games/warnings';
import type { ComparisonDetail } from '@shared/ipc/lab';
import { duelOutcomes, outcomeWords } from '@shared/lab/outcome-words';
import { matchesPerBlock, modeOf, sides } from '@shared/lab/plan';
import { aspects, type BreakdownRow, type Figures } from '@shared/lab/report';
import { describeRepeats } from '@shared/lab/verdict';
import { eloWords, meanScore, percent, rateRange, unknownElo } from '@shared/lab/wording';
import { capitalised, counted } from '@shared/words';
import { table } from './output';

export function comparisonJson(comparison: ComparisonDetail) {
  const { plan, report } = comparison;
  const rowsOf = (rows: readonly BreakdownRow[]) =>
    rows.map((row) => ({ name: row.label, ...figuresJson(row) }));
  return {
    game: plan.game.id,
    seed: plan.seed,
    new: plan.new.label,
    old: plan.old.label,
    games: report.matches,
    seeds: report.blocks,
    differentSeeds: report.differentBlocks,
    ...figuresJson(report.overall),
    verdict: report.verdict.kind,
    headline: report.verdict.headline,
    detail: report.verdict.detail,
    summary: summaryOf(comparison),
    moreGames: moreMatchesFor(comparison),
    failsEveryMatch: Object.fromEntries(
      sides.map((side) => [
        side,
        report.faults.find((fault) => fault.side === side)?.failures ?? [],
      ]),
    ),
    sprt: report.test && { marginElo: plan.marginElo, ...report.test },
    byOpponent: rowsOf(report.breakdowns.opponent),
    byMap: rowsOf(report.breakdowns.map),
    bySeat: rowsOf(report.breakdowns.seat),
    warnings: report.warnings.map((row) => ({
      kind: row.kind,
      new: row.new.count,
      old: row.old.count,
    })),
  };
}

/** Programs may look for "Too close to call", so that case keeps the words of the first release. */
function summaryOf({ plan, report: { verdict, blocks, differentBlocks } }: ComparisonDetail) {
  if (verdict.reason !== 'luck') return `${verdict.headline}. ${verdict.detail}`;
  const repeats = describeRepeats(blocks, differentBlocks);
  const remedy = modeOf(plan) === 'solo' ? '' : ' Add maps or opponents rather than seeds.';
  const advice = repeats ? repeats + remedy : 'More seeds would narrow it down.';
  return `Too close to call. Over ${counted(blocks, 'seed')}, luck could explain the gap. ${advice}`;
}

function moreMatchesFor({ plan, report: { verdict } }: ComparisonDetail): number | null {
  return verdict.moreBlocks && verdict.moreBlocks * matchesPerBlock(plan);
}

function figuresJson({ wins, losses, draws, rate, elo, means }: Figures) {
  const winRate = { value: rate.share, low: rate.low, high: rate.high };
  return { wins, losses, draws, winRate, elo, superiority: rate.superiority, means };
}

export function comparisonText(comparison: ComparisonDetail): string {
  const { plan, report } = comparison;
  const { verdict, overall, breakdowns, warnings } = report;
  const { game } = plan;
  const mode = modeOf(plan);
  const outcomes = duelOutcomes.map((outcome) => outcomeWords(plan)[outcome]);
  const line = (label: string, { wins, draws, losses, rate, elo }: Figures) => {
    const gap = eloWords(elo, rate);
    const share = `${percent(rate.share)} (${rateRange(rate)})`;
    return [label, wins, draws, losses, share, gap ? `${gap.value} (${gap.range})` : unknownElo];
  };
  const rows = aspects.flatMap((aspect) =>
    breakdowns[aspect].length < 2
      ? []
      : breakdowns[aspect].map((row) =>
          line(aspect === 'seat' ? row.label : `${capitalised(aspect)}: ${row.label}`, row),
        ),
  );
  const means = sides.map((side) => {
    const { points, score } = overall.means[side];
    return `${plainText(plan[side].label)} ${mode === 'solo' ? meanScore(score) : percent(points)}`;
  });
  const names = warningNames(game);
  const more = moreMatchesFor(comparison);
  const parts = [
    `${plainText(verdict.headline)}.\n${plainText(verdict.detail)}`,
    table(
      ['', ...outcomes, 'Rate (95%)', 'Elo (95%)'],
      [line(counted(report.matches, 'match', 'matches'), overall), ...rows],
    ),
    mode === 'solo' && `Mean score: ${means.join(', ')}`,
    mode === 'field' && `Against the opponents: ${means.join(', ')}`,
    warnings.length > 0 &&
      table(
        ['Warnings', plan.new.label, plan.old.label],
        warnings.map((row) => [names[row.kind] ?? row.kind, row.new.count, row.old.count]),
      ),
    more !== null && `To play ${more} more: ringside compare --resume --more ${more}`,
  ];
  return parts.filter(Boolean).join('\n\n');
}
