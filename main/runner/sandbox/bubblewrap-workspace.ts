import { randomInt } from 'node:crypto';
import { closeSync, existsSync, openSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Duplex } from 'node:stream';
import { passingName } from '@main/files/leftovers';
import type { Command } from '../languages/runtime';
import { botEnvironment } from './bot-environment';
import { BotProcess } from './bot-process';
import {
  type Bubblewrap,
  inside,
  limitArguments,
  mountArguments,
  namespaceArguments,
} from './bubblewrap-arguments';
import { copyTree } from './copy-tree';
import type { Enclosure } from './enclosure';
import { Reaper } from './reaper';
import { Workspace } from './workspace';

/**
 * A folder that exists only in a sandbox, so seeing it shows that the sandbox is built.
 * Its name tells a later Ringside whose sandbox this was.
 */
const marker = `/.${passingName()}`;
const [gateDescriptor, infoDescriptor] = ['3', '4'];
const buildDeadlineMs = 20_000;

/**
 * The folder is a memory disk of fixed size inside the sandbox. Ringside reaches it through a
 * descriptor, which also keeps it alive after the sandbox, to be copied into the next.
 */
export class BubblewrapWorkspace extends Workspace {
  protected readonly botsFaults = [
    'EACCES',
    'EPERM',
    'EEXIST',
    'ENOSPC',
    'ENOTEMPTY',
    'ENAMETOOLONG',
  ];
  private descriptor: number | null = null;
  /** Used only under root: an id of its own, so that one bot's processes never count against another's. */
  private readonly userId = randomInt(20_000, 60_000);

  constructor(
    private readonly enclosure: Enclosure,
    private readonly tools: Bubblewrap,
  ) {
    super();
  }

  get folder(): string {
    return `/proc/self/fd/${this.descriptor}`;
  }

  protected async start(given: Command, prepare?: () => void): Promise<BotProcess> {
    const { enclosure, tools } = this;
    const command = this.asSeenInside(given);
    const bot = await BotProcess.start(
      [
        tools.bwrap,
        ...namespaceArguments(tools),
        ...mountArguments(enclosure, command, marker),
        '--block-fd',
        gateDescriptor,
        '--info-fd',
        infoDescriptor,
        '--',
        ...limitArguments(tools, enclosure, this.userId),
        command.program,
        ...command.args,
      ],
      { cwd: '/', env: botEnvironment(command, inside.folder), extraPipes: 2 },
    );
    // Until it is through the gate, a sandbox would not die with Ringside by itself.
    Reaper.ofProcesses().watch(bot);
    const [gate, info] = bot.extraPipes as [Duplex, Duplex];
    try {
      this.moveInto(await waitUntilBuilt(bot, info));
      prepare?.();
    } catch (error) {
      await bot.stop();
      throw error;
    }
    gate.on('error', () => {}).end('\n');
    return bot;
  }

  protected remove(): void {
    if (this.descriptor !== null) closeSync(this.descriptor);
    this.descriptor = null;
  }

  private moveInto(root: string): void {
    const next = openSync(root + inside.folder, 'r');
    if (this.descriptor !== null) copyTree(this.folder, `/proc/self/fd/${next}`, { isLossy: true });
    this.remove();
    this.descriptor = next;
  }

  /** The build lies in the library, whose whereabouts a bot has no need to know. */
  private asSeenInside(command: Command): Command {
    const { code } = this.enclosure;
    const moved = (text: string) => (code === null ? text : text.replaceAll(code, inside.code));
    return { ...command, program: moved(command.program), args: command.args.map(moved) };
  }
}

/** Resolves to the sandbox's root, as seen from outside. A failure here is never the bot's. */
async function waitUntilBuilt(bot: BotProcess, info: Duplex): Promise<string> {
  let [report, complaint] = ['', ''];
  const listen = (chunk: Buffer) => (complaint += chunk.toString());
  info.on('data', (chunk: Buffer) => (report += chunk.toString()));
  bot.stderr.on('data', listen);
  const deadline = performance.now() + buildDeadlineMs;
  while (!bot.hasExited && performance.now() < deadline) {
    const root = `/proc/${/"child-pid": (\d+)\D/.exec(report)?.[1]}/root`;
    if (existsSync(root + marker)) {
      bot.stderr.off('data', listen);
      return root;
    }
    await sleep(1);
  }
  await bot.stop();
  throw new Error(`The sandbox did not start. ${complaint.trim()}`);
}
