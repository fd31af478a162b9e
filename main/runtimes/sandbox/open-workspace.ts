import { mkdtempSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { botEnvironment } from '../bot-environment';
import type { Command } from '../runtime';
import { BotProcess } from './bot-process';
import type { Workspace } from './workspace';

export class OpenWorkspace implements Workspace {
  readonly folder = mkdtempSync(join(tmpdir(), 'ringside-'));
  private running: BotProcess | null = null;

  async launch(command: Command, prepare?: () => void): Promise<BotProcess> {
    await this.running?.stop();
    prepare?.();
    const options = { cwd: this.folder, env: botEnvironment(command, this.folder) };
    this.running = await BotProcess.start([command.program, ...command.args], options);
    return this.running;
  }

  async close(): Promise<void> {
    await this.running?.stop();
    await rm(this.folder, { recursive: true, force: true, maxRetries: 3 });
  }
}
