import { randomBytes } from 'node:crypto';
import { itemAt, range } from '@shared/collections';
import type { Game } from '@shared/games/game';
import { seatsInDuel } from '@shared/games/seats';
import { deriveSeed } from '@shared/games/seeds';
import { InputError } from '@shared/input-error';
import { pairForLadder } from '@shared/lab/ladder-pairing';
import { Random } from '@shared/random';
import type { Analyst } from '@main/features/analysis/analyst';
import { orderMatch } from '@main/features/matches/quick-match';
import { type Job, startCounting } from '@main/play/jobs';
import { inLanes } from '@main/play/lanes';
import { describeObstacle, findObstacles } from '@main/play/obstacles';
import { type MatchOrder, playMatch } from '@main/play/play-match';
import type { PlayServices } from '@main/play/play-services';

type LadderServices = PlayServices & { readonly analyst: Analyst };

/** Plays pairs of matches, seats swapped, among the current versions of a game's entries. */
export function playLadder(services: LadderServices, game: Game, pairs: number): Promise<void> {
  const key = { kind: 'ladder', id: game.id } as const;
  return services.jobs.run(key, (job) => playPairs(services, game, pairs, job));
}

async function playPairs(services: LadderServices, game: Game, pairs: number, job: Job) {
  const countMatch = startCounting(job, 2 * pairs);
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
          const versionIds = range(seatsInDuel(game)).map((seat) => itemAt(lineUp, seat % 2));
          yield orderMatch(library, { ...terms, versionIds });
        }
        left--;
      }
    }
  }

  await inLanes(cores.count, orders(), job, async (order, lane) => {
    await services.storage.persist(lane.signal, async () =>
      library.matches.save({
        ...(await playMatch(services, order, lane)),
        purpose: 'ladder',
      }),
    );
    job.report({ type: 'saved', topics: ['matches'] });
    countMatch();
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
