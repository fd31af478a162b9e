import { randomUUID } from 'node:crypto';
import { itemAt } from '@shared/collections';
import { mapsSeating } from '@shared/games/game-tools';
import type { MatchRequest } from '@shared/ipc/requests';
import { Random } from '@shared/random';
import type { MapRecord } from '@shared/records/maps';
import { refuseObstacles, findObstacles } from '@main/play/obstacles';
import { type MatchOrder, playMatch } from '@main/play/play-match';
import type { PlayServices } from '@main/play/play-services';
import { checkBelongsTo, checkSetup, type SettledTerms, settleTerms } from '@main/play/terms';
import type { Library } from '@main/store/library';

/** Checks a request for a single match, and settles whatever it left open. */
export function orderMatch(library: Library, request: MatchRequest): MatchOrder {
  const terms = settleTerms(library, request);
  const { game } = terms;
  for (const id of request.versionIds) {
    checkBelongsTo(library, game, library.entries.ownerOf(id));
  }
  const map =
    request.mapVersionId === null
      ? drawMap(library, terms, request.versionIds.length)
      : library.maps.version(request.mapVersionId);
  checkSetup(library, terms, request.versionIds.length, map);
  return { ...terms, versionIds: request.versionIds, mapVersionId: map?.versionId ?? null };
}

/** One of the game's own maps, by the seed. It is drawn again if it has too few starts. */
function drawMap(library: Library, { game, seed }: SettledTerms, seats: number): MapRecord | null {
  const draw = (pool: readonly MapRecord[]) =>
    pool.length > 0 ? itemAt(pool, Random.forPurpose(seed, 'map').below(pool.length)) : null;
  const maps = library.maps.builtIn(game);
  const first = draw(maps);
  const roomy = mapsSeating(game, maps, seats);
  return first && roomy.includes(first) ? first : draw(roomy);
}

/** Plays a match outside any tournament, saves it and returns its id. */
export function playQuickMatch(
  services: PlayServices,
  order: MatchOrder,
  jobId: string = randomUUID(),
): Promise<number> {
  return services.jobs.run({ kind: 'match', id: jobId }, (job) =>
    services.storage.persist(job.signal, async () => {
      refuseObstacles(await findObstacles(services, order.versionIds));
      const id = services.library.matches.save(await playMatch(services, order, job));
      job.report({ type: 'saved', topics: ['matches'] });
      return id;
    }),
  );
}
