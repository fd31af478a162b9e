import { plainText } from '@shared/exports/text';
import { warningNames } from '@shared/games/warnings';
import type { ComparisonDetail } from '@shared/ipc/lab';
import { duelOutcomes, outcomeWords } from '@shared/lab/outcome-words';
import { modeOf, sides } from '@shared/lab/plan';
import { aspects, type BreakdownRow, type Figures } from '@shared/lab/report';
import { eloRange, meanScore, percent, rateRange, signed } from '@shared/lab/wording';
import { capitalised, counted } from '@shared/words';
import type { Library } from '@main/store/library';
import { describeProblem } from './match-report';
import { table } from './output';

export function comparisonJson({ plan, report }: ComparisonDetail) {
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
    summary: `${report.verdict.headline}. ${report.verdict.detail}`,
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

function figuresJson({ wins, losses, draws, rate, elo, means }: Figures) {
  const winRate = { value: rate.share, low: rate.low, high: rate.high };
  return { wins, losses, draws, winRate, elo, superiority: rate.superiority, means };
}

export function comparisonText({ plan, report }: ComparisonDetail): string {
  const { verdict, overall, breakdowns, warnings } = report;
  const { game } = plan;
  const mode = modeOf(plan);
  const outcomes = duelOutcomes.map((outcome) => outcomeWords(plan)[outcome]);
  const line = (label: string, { wins, draws, losses, rate, elo }: Figures) => [
    label,
    wins,
    draws,
    losses,
    `${percent(rate.share)} (${rateRange(rate)})`,
    `${signed(elo.value)} (${eloRange(elo, rate)})`,
  ];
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
  ];
  return parts.filter(Boolean).join('\n\n');
}

/** A verdict against a bot that never ran would mislead, so each one's first failure is told. */
export function failuresIn({ matches }: Library, { plan, report }: ComparisonDetail): string[] {
  const failures = report.warnings.filter(({ kind }) => kind === 'crash' || kind === 'timeout');
  return sides.flatMap((side) => {
    const [matchId] = failures.flatMap((row) => row[side].matchIds);
    if (matchId === undefined) return [];
    const player = matches
      .get(matchId)
      .result.players.find(({ name }) => name === plan[side].label);
    return (player && describeProblem(player)) ?? [];
  });
}
