import { z } from 'zod';
import type { Game } from '../games/game';
import type { Clip } from '../show/reel';
import type { RunningTime } from '../show/running-time';
import type { Scene } from '../show/scene';
import { byId, nothing, takes } from './operation';

const showCommandSchema = z.enum([
  'next',
  'previous',
  'skip-round',
  'restart',
  'toggle-blank',
  'toggle-pause',
  'toggle-autoplay',
  'present',
  'close',
]);

/** The longest that a replay may take. */
export const replaySecondsSchema = z.int().min(5).max(600);

export type ShowCommand = z.infer<typeof showCommandSchema>;

/** What is on the projector. */
export interface ShowView {
  readonly tournamentId: number;
  readonly name: string;
  readonly game: Game;
  readonly format: string;
  /** Changes with each step of the show, so that a late request cannot act on the next scene. */
  readonly cue: number;
  readonly scene: Scene;
  /** On a result: a line to remember the match by. */
  readonly moment: string | null;
  /** On a line-up: how these people's earlier meetings went. */
  readonly rivalry: string | null;
  readonly isBlank: boolean;
  readonly isPaused: boolean;
  readonly isAutoplaying: boolean;
  readonly replaySeconds: number;
  readonly timeLeft: RunningTime;
  readonly isAtEnd: boolean;
}

/** All that the projector's window may ask for. */
export const projectorOperations: readonly string[] = [
  'getShow',
  'getClip',
  'getExample',
  'getShowMaps',
  'endReplay',
  'directShow',
  'getLobby',
  'getLobbyMatch',
  'closeLobby',
];

export const showOperations = {
  /** Opens the projector where the show left off, hides what is unseen, and plays what is left. */
  openShow: takes(byId).gives<void>(),
  /** Reopens a show that quitting or a crash cut off. Answers with the tournament that is on the projector. */
  recoverShow: takes(nothing).gives<number | null>(),
  getShow: takes(nothing).gives<ShowView | null>(),
  /** The replay on the projector, from a step on. Null once the show has left that cue. */
  getClip: takes(z.object({ cue: z.int(), from: z.int().min(0) })).gives<Clip | null>(),
  /** The briefing's example, once it has been played. Null if it cannot be. */
  getExample: takes(nothing).gives<Clip | null>(),
  /** The text of each map in the show's pool, by version. */
  getShowMaps: takes(nothing).gives<Record<number, string>>(),
  endReplay: takes(z.object({ cue: z.int() })).gives<void>(),
  directShow: takes(z.object({ command: showCommandSchema })).gives<void>(),
  setReplaySeconds: takes(z.object({ seconds: replaySecondsSchema })).gives<void>(),
};
