import { findGame } from '@shared/games/registry';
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
import { inLanes } from '@main/play/lanes';
import { findObstacles, refuseObstacles } from '@main/play/obstacles';
import { playMatch } from '@main/play/play-match';
import type { PlayServices } from '@main/play/play-services';
import { describeMissing } from '@main/runner/languages/toolchains';
import { holdLock } from '@main/store/locks';
import { settleTournament } from './class-tournament';

export interface GradingRun {
  /** Stops at once. Matches under way are dropped, and played afresh on resuming. */
  readonly signal: AbortSignal;
  /** Called whenever something has been saved. */
  readonly onSaved: () => void;
  readonly playTournament: (tournamentId: number) => Promise<unknown>;
}

interface Due {
  readonly groupId: number;
  readonly contest: Contest;
  readonly versionIds: readonly number[];
}

/** Plays what is left: builds, the matches against the reference bot, and then the tournament. */
export function runGrading(services: PlayServices, id: number, run: GradingRun): Promise<void> {
  return services.storage.persist(run.signal, () => playWhatIsLeft(services, id, run));
}

async function playWhatIsLeft(services: PlayServices, id: number, run: GradingRun): Promise<void> {
  const { library } = services;
  const release = await holdLock(library.folder, 'grading', id);
  try {
    await buildAll(services, id, run);
    const grading = library.gradings.get(id);
    const due = matchesDue(grading, library.gradings.played(id));
    await inLanes(
      services.cores.count,
      due.values(),
      run.signal,
      async ({ groupId, contest, versionIds }, signal) => {
        const { key, seed, mapVersionId } = contest;
        const origin = { kind: 'grading', id } as const;
        const start = performance.now();
        const order = { ...grading, seed, mapVersionId, versionIds };
        const match = await playMatch(services, order, origin, signal);
        const elapsedMs = Math.round(performance.now() - start);
        library.transaction(() => {
          const matchId = library.matches.save({ ...match, purpose: 'grading' });
          library.gradings.addPlayed(id, { groupId, contest: key, matchId, elapsedMs });
        });
        run.onSaved();
      },
    );
    const tournamentId = await settleTournament(library, id);
    run.signal.throwIfAborted();
    run.onSaved();
    if (tournamentId !== null) await run.playTournament(tournamentId);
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
async function buildAll(services: PlayServices, id: number, run: GradingRun): Promise<void> {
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
  await inLanes(
    services.cores.count,
    fresh.values(),
    run.signal,
    async ({ groupId, versionId }) => {
      const fault = await faultOf(services, game, versionId);
      library.gradings.update(id, (grading) => ({
        groups: grading.groups.map((group) => (group.id === groupId ? { ...group, fault } : group)),
      }));
      run.onSaved();
    },
  );
}

async function faultOf(
  services: PlayServices,
  game: string,
  versionId: number,
): Promise<Fault | null> {
  const { library, toolchains, approvals, builder } = services;
  const version = library.entries.version(versionId);
  if (!(await toolchains.find(version.language)))
    return { kind: 'no-runtime', reason: describeMissing(version.language), output: '' };
  await approvals.require([version]);
  const build = await builder.build(findGame(game), version);
  return build.kind === 'failed'
    ? { kind: 'build', reason: build.reason, output: build.output }
    : null;
}
