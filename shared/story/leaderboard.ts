import { itemAt, range, sum } from '../collections';
import { rankByMerit } from '../ranking';
import type { Standing } from '../tournament/standings';
import type { TieState } from '../tournament/tie-state';
import { figureOf, ordinal } from '../words';
import {
  best,
  type Draft,
  type Finding,
  leastPlacesApart,
  mostInPath,
  type Night,
  shareOfGap,
} from './finding';

/** Totals that differ by more than this share are not close. */
const widestGap = 0.1;

interface Runner {
  readonly standing: Standing;
  readonly state: TieState;
  /** By run. Everyone's run of one number has the same seed. */
  readonly scores: readonly number[];
}

/** Where bots play alone, they are compared run by run, and by their totals. */
export function leaderboardDrafts({ bracket, standings }: Night): Draft[] {
  const runners = [...standings.values()]
    .filter(({ entrant, played }) => !entrant.exit && played > 0)
    .map((standing) => {
      const state = bracket.tie(standing.tie);
      const scores = state.matches.map(({ played }) => played?.result.players[0]?.score ?? 0);
      return { standing, state, scores };
    });
  const runs = range(runners[0]?.scores.length ?? 0);
  const ranksInRuns = runs.map((run) =>
    rankByMerit(runners.map(({ scores }) => [scores[run] ?? 0])),
  );
  const draft = (kind: Draft['kind'], title: string, findings: Finding[], none: string): Draft => {
    return { kind, title, findings, note: findings.length === 0 ? none : null };
  };
  const path = pathOf(runners, ranksInRuns);
  return [
    {
      ...draft('path', 'The champion’s path', path.slice(0, mostInPath), 'There is no champion.'),
      ...(path.length > mostInPath && {
        note: `These are the first ${mostInPath} of ${path.length} runs.`,
      }),
    },
    draft(
      'upsets',
      'Upsets',
      upsetsOf(runners, ranksInRuns),
      'No low finisher had the best score of a run.',
    ),
    draft('closest', 'Closest finishes', closestOf(runners), 'No two totals were close.'),
    draft('comebacks', 'Comebacks', comebacksOf(runners), 'Nobody climbed far in the later runs.'),
  ];
}

function findingOf(
  { standing, state }: Runner,
  run: number,
  deed: string,
  detail: string,
): Finding {
  const { id, name } = standing.entrant;
  return { state, match: state.matches[run], entrant: id, headline: `${name} ${deed}`, detail };
}

function pathOf(runners: readonly Runner[], ranksInRuns: readonly number[][]): Finding[] {
  return ranksInRuns.flatMap((ranks, run) =>
    runners.flatMap((runner, index) => {
      if (runner.standing.rank !== 1) return [];
      const rank = itemAt(ranks, index);
      const detail = `The ${rank === 1 ? '' : `${ordinal(rank)} `}best score of this run.`;
      return findingOf(runner, run, `scores ${figureOf(runner.scores[run] ?? 0)}`, detail);
    }),
  );
}

function upsetsOf(runners: readonly Runner[], ranksInRuns: readonly number[][]): Finding[] {
  return best(
    ranksInRuns.flatMap((ranks, run) => {
      const [runner, ...equals] = runners.filter((_, index) => ranks[index] === 1);
      if (!runner || equals.length > 0 || runner.standing.rank - 1 < leastPlacesApart) return [];
      const { rank } = runner.standing;
      const detail = `It scored ${figureOf(runner.scores[run] ?? 0)}, but finished ${ordinal(rank)}.`;
      return { ...findingOf(runner, run, 'has the best score of a run', detail), merit: rank };
    }),
  );
}

function closestOf(runners: readonly Runner[]): Finding[] {
  const findings = runners.flatMap((runner, index) => {
    const [own, next] = [runner.standing, runners[index + 1]?.standing];
    const gap = next ? shareOfGap(own.score, next.score, 0) : Infinity;
    if (!next || gap > widestGap || own.score === 0) return [];
    const deed = `finishes ${gap === 0 ? 'level with' : 'just ahead of'} ${next.entrant.name}`;
    const detail = `Totals: ${figureOf(own.score)} to ${figureOf(next.score)}, for ${ordinal(own.rank)} place.`;
    return { ...findingOf(runner, runner.scores.length - 1, deed, detail), merit: -gap };
  });
  // Of equal gaps, the one for the higher place is told.
  return best(findings.reverse());
}

function comebacksOf(runners: readonly Runner[]): Finding[] {
  const halfway = Math.floor((runners[0]?.scores.length ?? 0) / 2);
  if (halfway === 0) return [];
  const earlyRanks = rankByMerit(runners.map(({ scores }) => [sum(scores.slice(0, halfway))]));
  const findings = runners.flatMap((runner, index) => {
    const [early, { rank }] = [itemAt(earlyRanks, index), runner.standing];
    if (early - rank < (rank === 1 ? 1 : leastPlacesApart)) return [];
    const bestRun = runner.scores.indexOf(Math.max(...runner.scores.slice(halfway)), halfway);
    const detail = `It was ${ordinal(early)} after run ${halfway}.`;
    return {
      ...findingOf(runner, bestRun, `climbs to ${ordinal(rank)}`, detail),
      merit: early - rank,
    };
  });
  return best(findings.reverse());
}
