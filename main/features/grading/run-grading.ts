import type { Game } from '@shared/games/game';
import type { Played } from '@shared/grading/assessment';
import {
  type Contest,
  contestsOf,
  type Fault,
  type Grading,
  isPlayable,
  isSolo,
  referenceId,
} from '@shared/grading/grading';
import { InputError } from '@shared/input-error';
import { runTournament } from '@main/features/tournaments/run-tournament';
import type { Job } from '@main/play/jobs';
import { inLanes } from '@main/play/lanes';
import { findObstacles, refuseObstacles } from '@main/play/obstacles';
import { playMatch } from '@main/play/play-match';
import type { PlayServices } from '@main/play/play-services';
import { describeMissing } from '@main/runner/languages/toolchains';
import { holdLock } from '@main/store/locks';
import { settleTournament } from './class-tournament';

const saved = { type: 'saved', topics: ['gradings', 'matches'] } as const;

interface Due {
  readonly groupId: number;
  readonly contest: Contest;
  readonly versionIds: readonly number[];
}

/** Plays what is left: builds, the matches against the reference bot, and then the tournament. */
export function runGrading(services: PlayServices, id: number): Promise<void> {
  return services.jobs.run({ kind: 'grading', id }, (job) =>
    services.storage.persist(job.signal, () => playWhatIsLeft(services, id, job)),
  );
}

async function playWhatIsLeft(services: PlayServices, id: number, job: Job): Promise<void> {
  const { library } = services;
  const release = await holdLock(library.folder, 'grading', id);
  try {
    await buildAll(services, id, job);
    const grading = library.gradings.get(id);
    const due = matchesDue(grading, library.gradings.played(id));
    await inLanes(
      services.cores.count,
      due.values(),
      job,
      async ({ groupId, contest, versionIds }, lane) => {
        const { key, seed, mapVersionId } = contest;
        const start = performance.now();
        const order = { ...grading, seed, mapVersionId, versionIds };
        const match = await playMatch(services, order, lane);
        const elapsedMs = Math.round(performance.now() - start);
        library.transaction(() => {
          const matchId = library.matches.save({ ...match, purpose: 'grading' });
          library.gradings.addPlayed(id, { groupId, contest: key, matchId, elapsedMs });
        });
        job.report(saved);
      },
    );
    const tournamentId = await settleTournament(library, id);
    job.signal.throwIfAborted();
    job.report(saved);
    // A job of its own, so that the tournament's screen can follow and pause it.
    if (tournamentId !== null) await runTournament(services, tournamentId, { parent: job });
  } finally {
    release();
  }
}

export function matchesDue(grading: Grading, played: readonly Played[]): Due[] {
  const done = new Set(played.map(({ groupId, contest }) => `${groupId} ${contest}`));
  const reference = grading.reference.versionId;
  const players = [
    ...(isSolo(grading) ? [{ id: referenceId, versionId: reference }] : []),
    ...grading.groups.filter(isPlayable),
  ];
  const contests = contestsOf(grading);
  return players.flatMap(({ id: groupId, versionId }) =>
    contests
      .filter(({ key }) => !done.has(`${groupId} ${key}`))
      .map((contest) => ({
        groupId,
        contest,
        versionIds: isSolo(grading)
          ? [versionId]
          : [reference].toSpliced(contest.seat, 0, versionId),
      })),
  );
}

/** Records who cannot play, and why. A language that has been installed since is found now. */
async function buildAll(services: PlayServices, id: number, job: Job): Promise<void> {
  const { library } = services;
  const { game, reference, groups } = library.gradings.get(id);
  const started = new Set(library.gradings.played(id).map(({ groupId }) => groupId));
  const fresh = groups.flatMap(({ id: groupId, versionId, fault }) =>
    versionId === null || fault?.kind === 'build' || started.has(groupId)
      ? []
      : [{ groupId, versionId }],
  );

  refuseObstacles(await findObstacles(services, [reference.versionId]));
  const broken = await faultOf(services, game, reference.versionId);
  // Everyone would pass against a bot that cannot play.
  if (broken) {
    const message = `The reference bot, ${reference.name}, cannot play. ${broken.reason}`;
    throw new InputError(`${message}\n${broken.output}`.trim());
  }
  await inLanes(services.cores.count, fresh.values(), job, async ({ groupId, versionId }) => {
    const fault = await faultOf(services, game, versionId);
    library.gradings.update(id, (grading) => ({
      groups: grading.groups.map((group) => (group.id === groupId ? { ...group, fault } : group)),
    }));
    job.report(saved);
  });
}

async function faultOf(
  services: PlayServices,
  game: Game,
  versionId: number,
): Promise<Fault | null> {
  const { library, toolchains, approvals, builder } = services;
  const version = library.entries.version(versionId);
  if (!(await toolchains.find(version.language)))
    return { kind: 'no-runtime', reason: describeMissing(version.language), output: '' };
  await approvals.require([version]);
  const build = await builder.build(game, version);
  return build.kind === 'failed'
    ? { kind: 'build', reason: build.reason, output: build.output }
    : null;
}
