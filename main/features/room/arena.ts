import { randomBytes, randomInt } from 'node:crypto';
import { itemAt, range } from '@shared/collections';
import type { Game } from '@shared/games/game';
import { deriveSeed } from '@shared/games/seeds';
import { InputError } from '@shared/input-error';
import { Random } from '@shared/random';
import type { MapRecord } from '@shared/records/maps';
import type { RoomRequest } from '@shared/room/overview';
import { mapPool } from '@main/play/built-in-maps';
import type { MatchOrder } from '@main/play/play-match';
import { checkSetup, settleTerms } from '@main/play/terms';
import type { Library } from '@main/store/library';

type Terms = Pick<RoomRequest, 'game' | 'settings' | 'timeLimitMs' | 'mapVersionIds'>;

/** What a room's matches are played on: its terms, and the maps that suit each number of seats. */
export class Arena {
  readonly maps: readonly MapRecord[];
  /** Smallest first. */
  readonly seatCounts: readonly number[];
  private readonly mapsBySeats: Map<number, (MapRecord | null)[]>;

  /** Throws an `InputError` unless every map can be played with these settings. */
  constructor(
    private readonly library: Library,
    private readonly terms: Terms,
  ) {
    const settled = settleTerms(library, { ...terms, seed: null });
    const { id, seats } = settled.game;
    this.maps = mapPool(library, id, terms.mapVersionIds, seats.min);
    const counts = range(seats.max + 1).slice(seats.min);
    const setups = (this.maps.length > 0 ? this.maps : [null]).flatMap((map) => {
      const faults = counts.map((count) => faultOf(() => checkSetup(library, settled, count, map)));
      if (!faults.includes(null)) throw itemAt(faults, 0);
      return counts.filter((_, index) => faults[index] === null).map((count) => ({ count, map }));
    });
    const grouped = [...Map.groupBy(setups, ({ count }) => count)];
    this.mapsBySeats = new Map(grouped.map(([count, all]) => [count, all.map(({ map }) => map)]));
    this.seatCounts = counts.filter((count) => this.mapsBySeats.has(count));
  }

  get isSolo(): boolean {
    return this.seatCounts.every((count) => count === 1);
  }

  /** On a fresh seed, which tells nothing of the next, and any map that seats them. */
  order(versionIds: readonly number[]): MatchOrder {
    const maps = this.mapsBySeats.get(versionIds.length) ?? [];
    const seed = freshSeed(this.library.games.get(this.terms.game));
    return {
      ...settleTerms(this.library, { ...this.terms, seed }),
      versionIds,
      mapVersionId: itemAt(maps, randomInt(maps.length))?.versionId ?? null,
    };
  }
}

export function freshRandom(): Random {
  return new Random(randomBytes(8).readBigUInt64LE());
}

export function freshSeed({ seeds }: Game): string {
  return deriveSeed(seeds, String(freshRandom().next()), 'room');
}

function faultOf(check: () => void): InputError | null {
  try {
    check();
    return null;
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}
