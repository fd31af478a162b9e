import { randomBytes } from 'node:crypto';
import type { PerActionProtocol } from '@shared/games/game';
import type { Prompt } from '@shared/games/rules';
import type { BuiltBot } from '../build/build-bot';
import { SpoiledFolder, type Workspace } from '../sandbox/workspace';
import { HostedRun } from './hosted-run';
import type { Meter } from './meters';
import type { Answer, Player } from './player';
import { startUpAllowanceMs } from './start-up';

/**
 * How calls are made, fastest first. A bot only ever moves down the list:
 * - `warm`: all in one host, which makes each like a fresh process;
 * - `once`: each in a process of its own, started ahead of time;
 * - `cold`: each in a process started for it, which is the reference.
 */
type Mode = 'warm' | 'once' | 'cold';

/** Runs a bot once per prompt, in a folder that lasts the match. */
export class PerActionPlayer implements Player {
  private readonly marker = `\u0001${randomBytes(12).toString('hex')}`;
  private mode: Mode;
  private host: Promise<HostedRun | null> | null = null;
  private memory: string | null = null;

  constructor(
    private readonly workspace: Workspace,
    private readonly bot: BuiltBot & { readonly startUpMs: number },
    private readonly protocol: PerActionProtocol,
    isCold: boolean,
    private readonly meter?: Meter,
  ) {
    this.mode = isCold ? 'cold' : 'warm';
  }

  async startUp(): Promise<void> {
    await (this.host ??= this.startHost());
  }

  async ask(prompt: Prompt): Promise<Answer> {
    const answer = await this.call(prompt).catch((error: unknown): Answer => {
      if (error instanceof SpoiledFolder) return { kind: 'crash', reason: error.message, ms: 0 };
      throw error;
    });
    const before = this.memory ?? '';
    this.memory = this.workspace.read(this.protocol.memoryFile);
    if (this.host === null) {
      this.host = this.startHost();
      // If it fails, the next call says so. There may never be one.
      this.host.catch(() => {});
    }
    return this.memory === before ? answer : { ...answer, memory: this.memory };
  }

  private async call(prompt: Prompt): Promise<Answer> {
    let host = await (this.host ??= this.startHost());
    if (host && !host.isUsable) host = await (this.host = this.startHost());
    if (!host) return this.callCold(prompt);

    this.writeFiles(prompt);
    const request = `${(prompt.args ?? []).join('\t')}\n`;
    const { stdin } = host.process;
    const { word, answer } = await host.finish(this.protocol.timeLimitMs, {
      begin: () => (this.mode === 'warm' ? stdin.write(request) : stdin.end(request)),
    });

    if (word === null || word === 'retry') this.host = null;
    if (word !== 'retry') return this.withoutHostFrames(answer);
    this.mode = this.mode === 'warm' ? 'once' : 'cold';
    return this.call(prompt);
  }

  private withoutHostFrames(answer: Answer): Answer {
    const frames = this.bot.host?.frames;
    return frames ? { ...answer, stderr: answer.stderr?.replace(frames, '') } : answer;
  }

  private async callCold(prompt: Prompt): Promise<Answer> {
    const { command, startUpMs } = this.bot;
    const args = [...command.args, ...(prompt.args ?? [])];
    const process = await this.workspace.launch({ ...command, args }, () =>
      this.writeFiles(prompt),
    );
    process.stdin.end();
    // Here the runtime starts on the bot's clock, so what that was seen to take is added, twice over.
    const { answer } = await new HostedRun(process, this.marker, this.meter).finish(
      this.protocol.timeLimitMs,
      { allowanceMs: startUpMs * 2 },
    );
    return answer;
  }

  /** Null when calls are to be made cold, as they are from now on if the host does not come up. */
  private async startHost(): Promise<HostedRun | null> {
    if (this.mode === 'cold' || !this.bot.host) return null;
    const { command, entry } = this.bot.host;
    const args = [...command.args, this.marker, this.mode, entry];
    const host = new HostedRun(
      await this.workspace.launch({ ...command, args }),
      this.marker,
      this.meter,
    );
    const { word } = await host.finish(startUpAllowanceMs);
    this.mode = word === 'warm' || word === 'once' ? word : 'cold';
    return this.mode === 'cold' ? null : host;
  }

  private writeFiles({ files = {} }: Prompt): void {
    if (this.memory === null) this.workspace.write(this.protocol.memoryFile, '');
    for (const [name, text] of Object.entries(files)) this.workspace.write(name, text);
  }
}
