import { mkdtempSync, realpathSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { megabyte } from '@shared/limits';
import { requireRoom } from '@main/files/storage-faults';
import type { Command } from '../languages/runtime';
import { botEnvironment } from './bot-environment';
import { BotProcess } from './bot-process';
import type { Enclosure } from './enclosure';
import { Reaper } from './reaper';
import { seatbeltPrefix } from './seatbelt';
import { Workspace } from './workspace';

/** An ordinary temporary folder. On macOS its programs run under `sandbox-exec`. */
export class PlainWorkspace extends Workspace {
  readonly folder = realpathSync(mkdtempSync(join(tmpdir(), 'ringside-')));
  protected readonly botsFaults = ['EACCES', 'EPERM', 'EEXIST', 'ENOENT', 'ENOTDIR', 'EBUSY'];
  private readonly reaper: Reaper;

  constructor(private readonly enclosure: Enclosure) {
    super();
    this.reaper = Reaper.ofProcessesAndFolders(enclosure.helpers);
    this.reaper.watchFolder(this.folder);
  }

  protected async start(command: Command, prepare?: () => void): Promise<BotProcess> {
    const { enclosure, folder, reaper } = this;
    // A bot that failed for want of disk would be blamed for it.
    requireRoom(tmpdir(), megabyte);
    prepare?.();
    const line = [command.program, ...command.args] as const;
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
    // A folder that the bot has locked is left for the system to clear.
    await rm(this.folder, { recursive: true, force: true, maxRetries: 3 }).catch(() => {});
    this.reaper.forgetFolder(this.folder);
  }
}
