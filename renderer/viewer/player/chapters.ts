import type { Playback } from '@shared/replay/playback';
import type { Board, Chapter } from '../boards/board';

export interface Chapters {
  /** What the game calls one. */
  readonly word: string;
  readonly list: readonly Chapter[];
}

/** Null for a game whose match is all of a piece. */
export function chaptersOf(board: Board, playback: Playback): Chapters | null {
  const list = board.chapters?.(playback) ?? [];
  return list.length > 0 ? { word: board.chapterWord ?? 'chapter', list } : null;
}
