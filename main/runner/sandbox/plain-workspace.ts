import { mkdtempSync, realpathSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { megabyte } from '@shared/limits';
import { suitsAllTools, temporaryFolder } from '@main/files/ascii-paths';
import { passingName } from '@main/files/leftovers';
import { requireRoom } from '@main/files/storage-faults';
import type { Command } from '../languages/runtime';
import { botEnvironment } from './bot-environment';
import { BotProcess } from './bot-process';
import { copyTree } from './copy-tree';
import type { Enclosure } from './enclosure';
import { Reaper } from './reaper';
import { seatbeltPrefix } from './seatbelt';
import { Workspace } from './workspace';

/** An ordinary temporary folder. On macOS its programs run under `sandbox-exec`. */
export class PlainWorkspace extends Workspace {
  readonly folder = newFolder();
  protected readonly botsFaults = ['EACCES', 'EPERM', 'EEXIST', 'ENOENT', 'ENOTDIR', 'EBUSY'];
  private readonly reaper: Reaper;
  /** By the folder that each is a copy of. */
  private readonly copies = new Map<string, string>();

  constructor(private readonly enclosure: Enclosure) {
    super();
    this.reaper = Reaper.ofProcessesAndFolders(enclosure.helpers);
    this.reaper.watchFolder(this.folder);
  }

  protected async start(command: Command, prepare?: () => void): Promise<BotProcess> {
    const { enclosure, folder, reaper } = this;
    // A bot that failed for want of disk would be blamed for it.
    requireRoom(temporaryFolder(), megabyte);
    prepare?.();
    const line = [
      command.program,
      ...command.args.map((arg) => this.withUsablePaths(arg)),
    ] as const;
    const bot = await BotProcess.start(
      enclosure.confinement.kind === 'seatbelt'
        ? [...seatbeltPrefix(enclosure, command, folder), ...line]
        : line,
      { cwd: folder, env: botEnvironment(command, folder) },
    );
    reaper.watch(bot);
    return bot;
  }

  protected async remove(): Promise<void> {
    for (const folder of [this.folder, ...this.copies.values()]) {
      // A folder that the bot has locked is left for the system to clear.
      await rm(folder, { recursive: true, force: true, maxRetries: 3 }).catch(() => {});
      this.reaper.forgetFolder(folder);
    }
  }

  /** Names a copy in place of the build or the helpers, where a tool could not be given their path. */
  private withUsablePaths(argument: string): string {
    for (const folder of [this.enclosure.code, this.enclosure.helpers]) {
      if (folder !== null && !suitsAllTools(folder))
        argument = argument.replaceAll(folder, () => this.copyOf(folder));
    }
    return argument;
  }

  private copyOf(folder: string): string {
    let copy = this.copies.get(folder);
    if (copy === undefined) {
      copy = newFolder();
      this.copies.set(folder, copy);
      this.reaper.watchFolder(copy);
      copyTree(folder, copy);
    }
    return copy;
  }
}

function newFolder(): string {
  return realpathSync(mkdtempSync(join(temporaryFolder(), `${passingName()}-`)));
}
