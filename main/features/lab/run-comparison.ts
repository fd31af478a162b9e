import { itemAt } from '@shared/collections';
import type { ComparisonDetail } from '@shared/ipc/lab';
import { firstFailure } from '@shared/lab/faults';
import {
  type ComparisonPlan,
  groundOf,
  lineUpOf,
  plannedMatches,
  sides,
  versionIdsOf,
  slotsOf,
} from '@shared/lab/plan';
import { reportOn } from '@shared/lab/report';
import { Sample } from '@shared/lab/sample';
import { fingerprint } from '@shared/random';
import { movesOf } from '@shared/replay/replay';
import { numberRepeats } from '@shared/words';
import { unpackReplay } from '@main/files/replay-file';
import { type Job, startCounting } from '@main/play/jobs';
import { inLanes } from '@main/play/lanes';
import { findObstacles, refuseObstacles } from '@main/play/obstacles';
import { type MatchOrder, playMatch } from '@main/play/play-match';
import type { PlayServices } from '@main/play/play-services';
import { watchReferee } from '@main/play/watch-referee';
import type { Library } from '@main/store/library';
import { holdLock } from '@main/store/locks';
import type { FinishedMatch } from '@main/store/match-store';

export function readComparison({ comparisons, matches }: Library, id: number): ComparisonDetail {
  const record = comparisons.get(id);
  const sample = new Sample(record.plan, comparisons.matches(id));
  const report = reportOn(sample, comparisons.warnings(id));
  const failures = sides.flatMap((side) => {
    const showing = firstFailure(report, side);
    if (!showing) return [];
    const { matchId, seat } = showing;
    return [{ side, matchId, player: itemAt(matches.get(matchId).result.players, seat) }];
  });
  return { ...record, report, failures };
}

/** Lists read the stored verdict, which must therefore follow every change to the report. */
export function saveVerdict(library: Library, id: number): void {
  const { ending, verdict } = readComparison(library, id).report;
  library.comparisons.setVerdict(id, ending === null ? null : verdict);
}

/** Earlier releases worded verdicts differently. */
export function upgradeVerdicts(library: Library): void {
  for (const id of library.comparisons.idsToUpgrade()) saveVerdict(library, id);
}

/** Plays whatever is left. Each match is saved as it ends, so stopping loses only those under way. */
export function runComparison(services: PlayServices, id: number): Promise<void> {
  return services.jobs.run({ kind: 'comparison', id }, (job) =>
    services.storage.persist(job.signal, () => playWhatIsLeft(services, id, job)),
  );
}

async function playWhatIsLeft(services: PlayServices, id: number, job: Job): Promise<void> {
  const { library, cores } = services;
  const release = await holdLock(library.folder, 'comparison', id);
  try {
    const { plan, matchesPlayed } = library.comparisons.get(id);
    const sample = new Sample(plan, library.comparisons.matches(id));
    if (sample.ending !== null) return;
    refuseObstacles(await findObstacles(services, versionIdsOf(plan)));

    const countMatch = startCounting(job, plannedMatches(plan), matchesPlayed);
    const play = async (position: number, lane: Job) => {
      const match = await playMatch(services, orderAt(plan, position), lane);
      const course = courseOf(match);
      const players = match.result.players.map(({ rank, score }) => ({ rank, score }));
      library.transaction(() => {
        const played = { position, matchId: library.matches.save(match), course, players };
        library.comparisons.addMatch(id, played);
        sample.add({ ...played, statuses: match.result.players.map(({ status }) => status) });
        if (sample.ending !== null)
          library.comparisons.setVerdict(id, reportOn(sample, []).verdict);
      });
      job.report({ type: 'saved', topics: ['matches'] });
      countMatch();
    };
    await watchReferee(services, { kind: 'comparison', id }, plan.game, () =>
      inLanes(cores.count, duePositions(sample), job, play),
    );
  } finally {
    release();
  }
}

function* duePositions(sample: Sample): Generator<number> {
  const total = plannedMatches(sample.plan);
  for (let position = 0; position < total && sample.ending === null; position++) {
    if (!sample.has(position)) yield position;
  }
}

function orderAt(plan: ComparisonPlan, position: number): MatchOrder {
  const slots = slotsOf(plan);
  const { seed, map } = groundOf(plan, Math.floor(position / slots.length));
  const lineUp = lineUpOf(plan, itemAt(slots, position % slots.length));
  return {
    game: plan.game,
    settings: plan.settings,
    timeLimitMs: plan.timeLimitMs,
    seed,
    mapVersionId: map?.versionId ?? null,
    versionIds: lineUp.map(({ versionId }) => versionId),
    names: numberRepeats(lineUp.map(({ label }) => label)),
  };
}

function courseOf({ packedReplay, result }: FinishedMatch): string {
  const scores = result.players.map(({ score }) => String(score));
  return fingerprint([...movesOf(unpackReplay(packedReplay)), ...scores]);
}
