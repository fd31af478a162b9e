import { randomBytes } from 'node:crypto';
import { itemAt, range, valueFor } from '@shared/collections';
import { plainText } from '@shared/plain-text';
import type { Game } from '@shared/games/game';
import { seatsInDuel } from '@shared/games/seats';
import { deriveSeed } from '@shared/games/seeds';
import { InputError } from '@shared/input-error';
import { describeLeftOut, type LeftOut } from '@shared/lab/ladder';
import { pairForLadder } from '@shared/lab/ladder-pairing';
import { Random } from '@shared/random';
import type { EntryRecord } from '@shared/records/entries';
import type { Analyst } from '@main/features/analysis/analyst';
import { orderMatch } from '@main/features/matches/quick-match';
import { type Job, startCounting } from '@main/play/jobs';
import { inLanes } from '@main/play/lanes';
import { findObstacles } from '@main/play/obstacles';
import { type MatchOrder, playMatch } from '@main/play/play-match';
import type { PlayServices } from '@main/play/play-services';

type LadderServices = PlayServices & { readonly analyst: Analyst };

/**
 * Plays pairs of matches, seats swapped, among the current versions of a game's entries. Resolves
 * with those that could not play.
 */
export function playLadder(services: LadderServices, game: Game, pairs: number) {
  const key = { kind: 'ladder', id: game.id } as const;
  return services.jobs.run(key, (job) => playPairs(services, game, pairs, job));
}

async function playPairs(services: LadderServices, game: Game, pairs: number, job: Job) {
  const countMatch = startCounting(job, 2 * pairs);
  const { library, cores, analyst } = services;
  const field = new Field(services, game);
  await field.leaveOutObstructed();
  const random = new Random(randomBytes(8).readBigUInt64LE());

  async function* orders(): AsyncGenerator<MatchOrder> {
    for (let left = pairs; left > 0;) {
      const ratings = await analyst.ask('versionRatings', game.id);
      for (const pair of pairForLadder(field.players(), ratings, random).slice(0, left)) {
        if (!(await field.allBuild(pair, job))) continue;
        const seed = deriveSeed(game.seeds, String(random.next()), 'ladder');
        const terms = { game: game.id, seed, settings: {}, timeLimitMs: null, mapVersionId: null };
        for (const lineUp of [pair, pair.toReversed()]) {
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
  return field.leftOut;
}

/** The bots that may play. Each is built only when it is first drawn, as there may be a thousand. */
class Field {
  readonly leftOut: LeftOut[] = [];
  /** By current version. */
  private readonly entries: Map<number, EntryRecord>;

  constructor(
    private readonly services: PlayServices,
    private readonly game: Game,
  ) {
    const all = services.library.entries.list();
    const active = all.filter((entry) => entry.game === game.id && !entry.isArchived);
    this.entries = new Map(active.map((entry) => [entry.current.id, entry]));
  }

  players(): number[] {
    if (this.entries.size >= 2) return [...this.entries.keys()];
    const needed = `A ladder needs two ${plainText(this.game.name)} bots that can play.`;
    throw new InputError([needed, ...this.leftOut.map(describeLeftOut)].join('\n'));
  }

  async leaveOutObstructed(): Promise<void> {
    const obstacles = await findObstacles(this.services, [...this.entries.keys()]);
    const reasons = new Map(
      obstacles.flatMap(({ entries, message }) => entries.map(({ id }) => [id, message] as const)),
    );
    for (const entry of this.entries.values()) {
      const reason = reasons.get(entry.id);
      if (reason !== undefined) this.leaveOut(entry, reason);
    }
  }

  /** Leaves out the first of these that does not build, if any. */
  async allBuild(versionIds: readonly number[], job: Job): Promise<boolean> {
    if (!versionIds.every((id) => this.entries.has(id))) return false;
    const { approvals, builder, storage } = this.services;
    for (const entry of versionIds.map((id) => valueFor(this.entries, id))) {
      await approvals.require([entry.current]);
      const build = await storage.persist(job.signal, () =>
        job.track({ names: [entry.name] }, () => builder.build(this.game, entry.current)),
      );
      job.signal.throwIfAborted();
      if (build.kind !== 'failed') continue;
      this.leaveOut(entry, build.reason);
      return false;
    }
    return true;
  }

  private leaveOut({ id, name, current }: EntryRecord, reason: string): void {
    this.entries.delete(current.id);
    this.leftOut.push({ entryId: id, name: plainText(name), reason });
  }
}
