import { randomBytes } from 'node:crypto';
import type { Game } from '@shared/games/game';
import { deriveSeed } from '@shared/games/seeds';
import { InputError } from '@shared/input-error';
import { pairForLadder } from '@shared/lab/ladder-pairing';
import { Random } from '@shared/random';
import type { Analyst } from '@main/features/analysis/analyst';
import { orderMatch } from '@main/features/matches/quick-match';
import { inLanes } from '@main/play/lanes';
import { describeObstacle, findObstacles } from '@main/play/obstacles';
import { type MatchOrder, playMatch } from '@main/play/play-match';
import type { PlayServices } from '@main/play/play-services';

/** Plays pairs of matches, seats swapped, among the current versions of a game's entries. */
export async function playLadder(
  services: PlayServices & { readonly analyst: Analyst },
  game: Game,
  pairs: number,
  signal: AbortSignal,
  onMatch: () => void,
): Promise<void> {
  const { library, cores, analyst } = services;
  const players = await playableVersions(services, game);
  const random = new Random(randomBytes(8).readBigUInt64LE());

  async function* orders(): AsyncGenerator<MatchOrder> {
    for (let left = pairs; left > 0;) {
      const ratings = await analyst.ask('ratings', game.id, 'versionId');
      const round = pairForLadder(players, ratings, random);
      for (const [first, second] of round.slice(0, left)) {
        const seed = deriveSeed(game.seeds, String(random.next()), 'ladder');
        const terms = { game: game.id, seed, settings: {}, timeLimitMs: null, mapVersionId: null };
        for (const lineUp of [
          [first, second],
          [second, first],
        ]) {
          yield orderMatch(library, { ...terms, versionIds: lineUp.slice(0, game.seats.max) });
        }
        left--;
      }
    }
  }

  await inLanes(cores.count, orders(), signal, async (order, stop) => {
    const origin = { kind: 'lab', comparisonId: null } as const;
    await services.storage.persist(stop, async () =>
      library.matches.save({
        ...(await playMatch(services, order, origin, stop)),
        purpose: 'ladder',
      }),
    );
    onMatch();
  });
}

async function playableVersions(services: PlayServices, game: Game): Promise<number[]> {
  const entries = services.library.entries
    .list()
    .filter((entry) => entry.game === game.id && !entry.isArchived);
  const obstacles = await findObstacles(
    services,
    entries.map(({ current }) => current.id),
  );
  const keptOut = new Set(obstacles.flatMap((obstacle) => obstacle.entries.map(({ id }) => id)));
  const playable = entries.filter(({ id }) => !keptOut.has(id));
  if (playable.length >= 2) return playable.map(({ current }) => current.id);
  throw new InputError(
    ['A ladder needs two bots that can play.', ...obstacles.map(describeObstacle)].join('\n'),
  );
}
