import { z } from 'zod';
import type { Scene } from '../show/scene';

export const showCommandSchema = z.enum([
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
  readonly game: string;
  readonly format: string;
  /** Changes with each step of the show, so that a late request cannot act on the next scene. */
  readonly cue: number;
  readonly scene: Scene;
  /** On a result: a line to remember the match by. */
  readonly moment: string | null;
  readonly isBlank: boolean;
  readonly isPaused: boolean;
  readonly isAutoplaying: boolean;
  readonly replaySeconds: number;
  readonly isAtEnd: boolean;
}

/** All that the projector's window may ask for. */
export const projectorOperations: readonly string[] = [
  'getShow',
  'getClip',
  'endReplay',
  'directShow',
];
