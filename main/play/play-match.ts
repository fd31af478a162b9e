import { itemAt } from '@shared/collections';
import type { LiveMatch } from '@shared/records/jobs';
import { numberRepeats } from '@shared/words';
import type { MatchJob } from '@main/runner/engine/match-job';
import type { FinishedMatch } from '@main/store/match-store';
import type { Job } from './jobs';
import type { PlayServices } from './play-services';
import { prepareReferee } from './prepare-referee';
import type { SettledTerms } from './terms';

export interface MatchOrder extends SettledTerms {
  /** In seat order. */
  readonly versionIds: readonly number[];
  readonly mapVersionId: number | null;
  /** A map that is not in the library, such as the designer's drawing. */
  readonly unsavedMap?: MatchJob['map'];
  readonly isCold?: boolean;
  /** What the seats are called, where their entries' names would not tell them apart. */
  readonly names?: readonly string[];
}

/** Builds the bots and plays. Saving is left to the caller, who may have more to save with it. */
export function playMatch(
  services: PlayServices,
  order: MatchOrder,
  job: Job,
  place?: LiveMatch['place'],
): Promise<FinishedMatch> {
  const { versionIds, mapVersionId } = order;
  const { names } = lineUpOf(services, order);
  return job.track({ names, place }, async (heartbeat) => {
    const match = await prepareMatch(services, order);
    const output = await services.engine.play(match, heartbeat, job.signal);
    return { versionIds, mapVersionId, ...output };
  });
}

export async function prepareMatch(services: PlayServices, order: MatchOrder): Promise<MatchJob> {
  const [match, referee] = await Promise.all([
    prepareBots(services, order),
    prepareReferee(services, order.game),
  ]);
  return { ...match, referee };
}

/** The only way from the library to a running bot, and so the place where approval is enforced. */
export async function prepareBots(services: PlayServices, order: MatchOrder): Promise<MatchJob> {
  const { library, approvals, builder } = services;
  const { game, seed, settings, timeLimitMs, mapVersionId } = order;
  const { versions, entries, names } = lineUpOf(services, order);
  const stored = mapVersionId === null ? null : library.maps.version(mapVersionId);
  const map = order.unsavedMap ?? (stored && { name: stored.name, text: stored.text });

  await approvals.require(versions);
  const bots = await Promise.all(
    versions.map(async (version, seat) => ({
      name: itemAt(names, seat),
      author: itemAt(entries, seat).author,
      language: version.language,
      hash: version.hash,
      build: await builder.build(game, version),
    })),
  );
  return { game, seed, settings, timeLimitMs, map, bots, isCold: order.isCold ?? false };
}

function lineUpOf({ library }: PlayServices, { versionIds, names }: MatchOrder) {
  const versions = versionIds.map((id) => library.entries.version(id));
  const entries = versions.map(({ entryId }) => library.entries.get(entryId));
  return { versions, entries, names: names ?? numberRepeats(entries.map(({ name }) => name)) };
}
