import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { cpus } from 'node:os';
import { sum } from '@shared/collections';
import { readFact, threadsUnder } from './process-tree';

/**
 * What a clock can learn about the time that a bot has had, best first:
 * - `scheduler`: how long each of its threads has run, and has waited for a core;
 * - `cpu-time`: how long its processes have run, and whether they want to now;
 * - `idle-time`: only whether the computer had a core to spare;
 * - `wall`: nothing, which costs nothing. Such a clock's timeouts never stand.
 */
export type Meter = 'scheduler' | 'cpu-time' | 'idle-time' | 'wall';

interface ThreadAccount {
  readonly ranMs: number;
  /** Ready to run, with no core free. A wait is booked only once it is over. */
  readonly queuedMs: number;
}

/** Running totals. Whatever a meter cannot tell is absent. */
export interface Reading {
  /** A letter for each thread or process, as `ps` has them: R wants a core, S sleeps, T is stopped. */
  readonly states?: string;
  /** In steps of 10 ms, but with the time of threads that have ended. */
  readonly cpuMs?: number;
  readonly threads?: ReadonlyMap<string, ThreadAccount>;
  /** How long the thread that asks has waited for a core. */
  readonly ownQueuedMs?: number;
  /** Of all the computer's cores. */
  readonly idleMs?: number;
}

const ownThread = '/proc/thread-self';
const hasProcessTree = process.platform === 'linux' && existsSync(`${ownThread}/children`);
const tickMs = 10;

/** The best that this computer has. */
export const systemMeter = findMeter();

/** The best that is cheap enough for every match. */
export function quickMeter(best = systemMeter): Meter {
  return best === 'scheduler' ? best : 'wall';
}

function findMeter(): Meter {
  if (hasProcessTree) return accountOf(ownThread).ranMs > 0 ? 'scheduler' : 'cpu-time';
  return process.platform === 'darwin' ? 'cpu-time' : 'idle-time';
}

export function readMeter(meter: Meter, pid: number): Reading {
  if (meter === 'wall') return {};
  if (meter === 'idle-time') return { idleMs: sum(cpus().map(({ times }) => times.idle)) };
  if (!hasProcessTree) return askPs(pid);

  const ownQueuedMs = accountOf(ownThread).queuedMs;
  const threads = threadsUnder(pid);
  // Before the accounts: a thread that is seen asleep has had all of its waits booked.
  const states = threads.map((thread) => statusOf(thread)[0] ?? '').join('');
  const processes = new Set(threads.map((thread) => thread.replace(/\/task\/\d+$/, '')));
  // The user's and the system's time, for the process and for the children that it has waited for.
  const ticks = [...processes].flatMap((folder) => statusOf(folder).slice(11, 15).map(Number));
  const coarse = { states, cpuMs: sum(ticks) * tickMs };
  if (meter === 'cpu-time') return coarse;
  const accounts = new Map(threads.map((thread) => [thread, accountOf(thread)]));
  return { ...coarse, ownQueuedMs, threads: accounts };
}

/** The fields of `stat` that follow the name, which can itself hold spaces and brackets. */
function statusOf(folder: string): string[] {
  return /.*\) (.*)/s.exec(readFact(folder, 'stat'))?.[1]?.split(' ') ?? [];
}

function accountOf(thread: string): ThreadAccount {
  const [ranNs = 0, queuedNs = 0] = readFact(thread, 'schedstat').split(' ').map(Number);
  return { ranMs: ranNs / 1e6, queuedMs: queuedNs / 1e6 };
}

/** A bot leads a group that holds all of its processes. */
function askPs(pid: number): Reading {
  const args = ['-o', 'state=', '-o', 'time=', '-g', String(pid)];
  return parsePs(spawnSync('/bin/ps', args, { encoding: 'utf8', timeout: 5000 }).stdout ?? '');
}

/** Lines such as `Ss  1:02.34`, in minutes and seconds. */
export function parsePs(output: string): Reading {
  const rows = [...output.matchAll(/^\s*(\S)\S*\s+(\d+):(\d+)[.,](\d\d)\s*$/gm)];
  const times = rows.map(
    ([, , minutes, seconds, ticks]) =>
      (Number(minutes) * 60 + Number(seconds)) * 1000 + Number(ticks) * tickMs,
  );
  return { states: rows.map(([, state]) => state).join(''), cpuMs: sum(times) };
}
