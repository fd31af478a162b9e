import { join, sep } from 'node:path';
import { aborted } from 'node:util';
import { itemAt } from '@shared/collections';
import { findGame } from '@shared/games/registry';
import type { TrialFault } from '@shared/records/entries';
import { builtInMaps } from '@main/play/built-in-maps';
import { prepareMatch } from '@main/play/play-match';
import type { PlayServices } from '@main/play/play-services';
import { settleTerms } from '@main/play/terms';
import type { BuildOutcome } from '@main/runner/build/build-bot';
import type { MatchJob } from '@main/runner/engine/match-job';
import type { Progress } from '@main/runner/engine/progress';
import { inside } from '@main/runner/sandbox/bubblewrap-arguments';
import { likelyFix } from './likely-fix';
import type { SparringPartners } from './sparring-partners';

/** Builds a version and plays the opening of a match with it. Null means that nothing went wrong. */
export async function playTrial(
  services: PlayServices,
  partners: SparringPartners,
  versionId: number,
  progress: Progress,
  signal: AbortSignal,
): Promise<TrialFault | null> {
  const { library, engine } = services;
  const { entryId, language } = library.entries.version(versionId);
  const game = findGame(library.entries.get(entryId).game);
  const { settings = {}, maxSteps } = game.trial;

  const prepare = async (): Promise<MatchJob> => {
    const job = await prepareMatch(services, {
      ...settleTerms({ game: game.id, seed: '1', settings, timeLimitMs: null }),
      versionIds: [versionId],
      mapVersionId: builtInMaps(library, game.id)[0]?.versionId ?? null,
    });
    signal.throwIfAborted();
    return { ...job, maxSteps, bots: [...job.bots, ...(await partners.for(game))] };
  };
  // A build cannot be cancelled, and quitting should not wait for one.
  const preparation = prepare();
  await Promise.race([preparation, aborted(signal, preparation)]);
  signal.throwIfAborted();
  const job = await preparation;

  const { result } = await engine.play(job, progress, signal);
  const { status, problem } = itemAt(result.players, 0);
  if (status === 'ok' || !problem) return null;
  const { build } = itemAt(job.bots, 0);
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
