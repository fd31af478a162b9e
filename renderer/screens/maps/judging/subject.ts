import type { Game } from '@shared/games/game';
import type { TestPlay } from '@shared/ipc/map-judging';
import type { EntryRecord } from '@shared/records/entries';

/** The drawing as it stands, and the bots that could try it. */
export interface Subject {
  readonly game: Game;
  readonly map: TestPlay['map'];
  readonly starts: number;
  /** Why it cannot be played, or null when it can. */
  readonly objection: string | null;
  readonly entries: readonly EntryRecord[];
  /** Who plays until others are chosen. A broken bot would say nothing about the map. */
  readonly regulars: readonly EntryRecord[];
}
