import { itemAt } from '@shared/collections';
import { findGame } from '@shared/games/registry';
import type { LiveMatch } from '@shared/ipc/records';
import { numberRepeats } from '@shared/words';
import type { Services } from '../services';
import type { FinishedMatch } from '../store/match-store';
import type { SettledTerms } from './terms';

export interface MatchOrder extends SettledTerms {
  /** In seat order. */
  readonly versionIds: readonly number[];
  readonly mapVersionId: number | null;
  readonly isCold?: boolean;
}

/** Builds the bots and plays. Saving is left to the caller, who may have more to save with it. */
export function playMatch(
  { library, builder, engine, liveMatches }: Services,
  order: MatchOrder,
  origin: LiveMatch['origin'],
  signal: AbortSignal,
): Promise<FinishedMatch> {
  const { game, seed, settings, timeLimitMs, versionIds, mapVersionId } = order;
  const versions = versionIds.map((id) => library.entries.version(id));
  const entries = versions.map(({ entryId }) => library.entries.get(entryId));
  const names = numberRepeats(entries.map(({ name }) => name));
  const stored = mapVersionId === null ? null : library.maps.version(mapVersionId);
  const map = stored && { name: stored.name, text: stored.text };

  return liveMatches.track({ origin, names }, async (progress) => {
    const bots = await Promise.all(
      versions.map(async (version, seat) => ({
        name: itemAt(names, seat),
        author: itemAt(entries, seat).author,
        language: version.language,
        hash: version.hash,
        build: await builder.build(findGame(game), version),
      })),
    );
    const job = { game, seed, settings, timeLimitMs, map, bots, isCold: order.isCold ?? false };
    return { versionIds, mapVersionId, ...(await engine.play(job, progress, signal)) };
  });
}
