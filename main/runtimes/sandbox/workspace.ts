import type { Command } from '../runtime';
import type { BotProcess } from './bot-process';

/** A folder of one bot's own, and the means to run programs in it, one after another. */
export interface Workspace {
  /** Where Ringside can reach the folder. It may move with each launch. */
  readonly folder: string;
  /**
   * Starts a program in the folder as the last one left it, once that one has been stopped.
   * `prepare` runs just before the program does, and may write to the folder.
   */
  launch(command: Command, prepare?: () => void): Promise<BotProcess>;
  /** Stops what is running and removes the folder. */
  close(): Promise<void>;
}
