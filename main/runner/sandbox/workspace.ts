import { randomUUID } from 'node:crypto';
import {
  closeSync,
  constants,
  fchmodSync,
  fstatSync,
  openSync,
  readSync,
  renameSync,
  unlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { limits } from '@shared/limits';
import { errorCode } from '@main/files/file-errors';
import type { Command } from '../languages/runtime';
import type { BotProcess } from './bot-process';

/** The bot has left its folder in a state that cannot be written to. */
export class SpoiledFolder extends Error {}

const readBuffer = Buffer.alloc(limits.keptBytesPerTurn);

/**
 * A folder of one bot's own, and the means to run programs in it, one after another.
 * The bot may have left a link, a pipe or a folder under any name, so no name is ever followed.
 */
export abstract class Workspace {
  private running: BotProcess | null = null;
  private steps: Promise<unknown> = Promise.resolve();
  private closing: Promise<void> | null = null;

  /** Where Ringside can reach the folder. It may move with each launch. */
  abstract readonly folder: string;
  /** The errors from writing to it that only the bot can have caused. */
  protected abstract readonly botsFaults: readonly string[];
  protected abstract start(command: Command, prepare?: () => void): Promise<BotProcess>;
  protected abstract remove(): Promise<void> | void;

  /**
   * Stops the last program, and starts this one in the folder as that left it.
   * `prepare` runs just before the program does, and may write to the folder.
   */
  launch(command: Command, prepare?: () => void): Promise<BotProcess> {
    return this.inTurn(async () => {
      if (this.closing) throw new Error('The workspace is closed.');
      await this.running?.stop();
      return (this.running = await this.start(command, prepare));
    });
  }

  /** Stops what is running and removes the folder. */
  close(): Promise<void> {
    return (this.closing ??= this.inTurn(async () => {
      await this.running?.stop();
      await this.remove();
    }));
  }

  write(name: string, text: string): void {
    const path = join(this.folder, name);
    let file: number | undefined;
    try {
      vacate(path);
      file = openSync(path, 'wx');
      // The bot may run as another user.
      fchmodSync(file, 0o666);
      writeFileSync(file, text);
    } catch (error) {
      if (!this.botsFaults.includes(errorCode(error))) throw error;
      throw new SpoiledFolder(
        `The bot left its folder full or locked, so "${name}" could not be written.`,
      );
    } finally {
      if (file !== undefined) closeSync(file);
    }
  }

  /** As much of a file as a replay keeps. Empty if it is gone or is no longer a plain file. */
  read(name: string): string {
    let file: number | undefined;
    try {
      file = openSync(
        join(this.folder, name),
        constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK,
      );
      return fstatSync(file).isFile()
        ? readBuffer.toString('utf8', 0, readSync(file, readBuffer))
        : '';
    } catch {
      return '';
    } finally {
      if (file !== undefined) closeSync(file);
    }
  }

  private inTurn<Result>(step: () => Promise<Result>): Promise<Result> {
    const outcome = this.steps.then(step);
    this.steps = outcome.catch(() => {});
    return outcome;
  }
}

/** A folder is moved aside, not emptied: a running bot could swap part of it for a link meanwhile. */
function vacate(path: string): void {
  try {
    unlinkSync(path);
  } catch (error) {
    if (errorCode(error) !== 'ENOENT') renameSync(path, `${path}-${randomUUID()}`);
  }
}
