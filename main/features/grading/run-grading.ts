import type { Game } from '@shared/games/game';
import type { Fault } from '@shared/grading/grading';
import { InputError } from '@shared/input-error';
import { plainText } from '@shared/plain-text';
import { runTournament } from '@main/features/tournaments/run-tournament';
import { settleMainFile } from '@main/features/trials/choose-main-file';
import { Trials } from '@main/features/trials/play-trial';
import type { Job } from '@main/play/jobs';
import { inLanes } from '@main/play/lanes';
import { findObstacles, refuseObstacles } from '@main/play/obstacles';
import { playMatch } from '@main/play/play-match';
import type { PlayServices } from '@main/play/play-services';
import { watchReferee } from '@main/play/watch-referee';
import { describeMissing } from '@main/runner/languages/toolchains';
import { holdLock } from '@main/store/locks';
import { settleTournament } from './class-tournament';
import { matchesDue } from './matches-due';
import { recordChampions } from './record-grounds';

const saved = { type: 'saved', topics: ['gradings', 'matches'] } as const;

/** Plays what is left: builds, the matches against the reference bot, and then the tournament. */
export function runGrading(services: PlayServices, id: number): Promise<void> {
  const key = { kind: 'grading', id } as const;
  return services.jobs.run(key, (job) =>
    services.storage.persist(job.signal, () =>
      watchReferee(services, key, services.library.gradings.get(id).game, () =>
        playWhatIsLeft(services, id, job),
      ),
    ),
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
    recordChampions(library, id);
  } finally {
    release();
  }
}

/**
 * Records who cannot play, and why, after a trial has chosen among a project's programs. A language
 * that has been installed since is found now.
 */
async function buildAll(services: PlayServices, id: number, job: Job): Promise<void> {
  const { library } = services;
  const { game, reference, groups, timeLimitMs } = library.gradings.get(id);
  const started = new Set(library.gradings.played(id).map(({ groupId }) => groupId));
  const fresh = groups.flatMap(({ id: groupId, versionId, fault }) =>
    versionId === null || fault?.kind === 'build' || started.has(groupId)
      ? []
      : [{ groupId, versionId }],
  );

  refuseObstacles(await findObstacles(services, [reference.versionId]));
  const trials = new Trials(services, timeLimitMs);
  // Once anyone has met the reference bot, everyone must meet the same one.
  const referenceId =
    started.size > 0
      ? reference.versionId
      : await settleMainFile(services, trials, reference.versionId, job);
  if (referenceId !== reference.versionId)
    library.gradings.update(id, () => ({ reference: { ...reference, versionId: referenceId } }));
  const broken = await faultOf(services, game, referenceId);
  // Everyone would pass against a bot that cannot play.
  if (broken) {
    const message = `The reference bot, ${plainText(reference.name)}, cannot play. ${broken.reason}`;
    throw new InputError(`${message}\n${broken.output}`.trim());
  }
  await inLanes(
    services.cores.count,
    fresh.values(),
    job,
    async ({ groupId, versionId: guess }, lane) => {
      const versionId = await settleMainFile(services, trials, guess, lane);
      const fault = await faultOf(services, game, versionId);
      library.gradings.update(id, (grading) => ({
        groups: grading.groups.map((group) =>
          group.id === groupId ? { ...group, versionId, fault } : group,
        ),
      }));
      job.report(saved);
    },
  );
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
