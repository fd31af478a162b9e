import { join, sep } from 'node:path';
import { aborted } from 'node:util';
import { itemAt, range } from '@shared/collections';
import type { TrialFault } from '@shared/records/entries';
import type { SparringPartners } from '@main/features/entries/sparring-partners';
import { builtInMaps } from '@main/play/built-in-maps';
import type { Job } from '@main/play/jobs';
import { prepareMatch } from '@main/play/play-match';
import type { PlayServices } from '@main/play/play-services';
import { settleTerms } from '@main/play/terms';
import type { BuildOutcome } from '@main/runner/build/build-bot';
import type { MatchJob } from '@main/runner/engine/match-job';
import { inside } from '@main/runner/sandbox/bubblewrap-arguments';
import { likelyFix } from './likely-fix';

/** Builds a version and plays the opening of a match with it. Null means that nothing went wrong. */
export async function playTrial(
  services: PlayServices,
  partners: SparringPartners,
  versionId: number,
  job: Job,
): Promise<TrialFault | null> {
  const { library, engine } = services;
  const { signal } = job;
  const { entryId, language } = library.entries.version(versionId);
  const entry = library.entries.get(entryId);
  const game = library.games.get(entry.game);
  const { settings = {}, maxSteps } = game.trial;

  const prepare = async (): Promise<MatchJob> => {
    const match = await prepareMatch(services, {
      ...settleTerms(library, { game: game.id, seed: '1', settings, timeLimitMs: null }),
      versionIds: [versionId],
      mapVersionId: builtInMaps(library, game.id)[0]?.versionId ?? null,
    });
    signal.throwIfAborted();
    const opponents = await partners.for(game, game.seats.min - 1);
    return { ...match, maxSteps, bots: [...match.bots, ...opponents] };
  };
  const names = [entry.name, ...range(game.seats.min - 1).map(() => 'a house bot')];
  const { bots, result } = await job.track({ names }, async (heartbeat) => {
    // A build cannot be cancelled, and quitting should not wait for one.
    const preparation = prepare();
    await Promise.race([preparation, aborted(signal, preparation)]);
    signal.throwIfAborted();
    const match = await preparation;
    return { bots: match.bots, ...(await engine.play(match, heartbeat, signal)) };
  });
  const { status, problem } = itemAt(result.players, 0);
  if (status === 'ok' || !problem) return null;
  const { build } = itemAt(bots, 0);
  const fix = likelyFix({
    language,
    status,
    protocol: game.protocol.kind,
    isBuilt: build.kind === 'built',
    text: `${problem.reason}\n${problem.stderr}`,
  });
  return { reason: problem.reason, output: withOwnNames(problem.stderr, build), fix };
}

/** An author knows the files by their own names, not by where Ringside built them. */
function withOwnNames(output: string, build: BuildOutcome): string {
  const folder = build.kind === 'built' ? build.enclosure.code : null;
  if (folder === null) return output;
  return [folder, inside.code].reduce(
    (text, prefix) => text.replaceAll(join(prefix, 'source', sep), ''),
    output,
  );
}
