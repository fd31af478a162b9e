import { setTimeout as sleep } from 'node:timers/promises';
import type { BotProcess } from '../sandbox/bot-process';
import { openedBy, readFact, threadsUnder } from './process-tree';
import { ReplyClock } from './reply-clock';

export const startUpAllowanceMs = 5000;
/** Where start-up cannot be watched, the first reply gets this much longer instead. */
const unwatchedAllowanceMs = 2000;

/** Linux's numbers for read, readv and recvfrom, and for the poll, select and epoll families. */
const systemCalls = {
  x64: { reads: [0, 19, 45], polls: [7, 23, 232, 270, 271, 281, 441] },
  arm64: { reads: [63, 65, 207], polls: [22, 72, 73, 441] },
}[process.arch as string];

/**
 * Waits until a bot asks for its first input, so that loading a runtime or a table costs it none of
 * its first turn. Returns the time to add to that turn, which is none if the wait could be watched.
 */
export function waitUntilListening(bot: BotProcess, hasSpoken: () => boolean): Promise<number> {
  let isLate = false;
  const stopClock = new ReplyClock(bot.pid).start(startUpAllowanceMs, () => (isLate = true));
  return watch(bot, () => isLate || bot.hasExited || hasSpoken()).finally(stopClock);
}

async function watch(bot: BotProcess, isOver: () => boolean): Promise<number> {
  const started = performance.now();
  while (!isOver()) {
    const calls = threadsUnder(bot.pid).map((thread) => ({
      thread,
      call: readFact(thread, 'syscall'),
    }));
    if (!systemCalls || calls.every(({ call }) => call === ''))
      return bot.hasExited ? 0 : unwatchedAllowanceMs;
    if (calls.some(({ thread, call }) => awaitsInput(thread, call))) break;
    await sleep(1 + (performance.now() - started) / 20);
  }
  return 0;
}

function awaitsInput(thread: string, call: string): boolean {
  const [number = '', descriptor = ''] = call.split(' ');
  if (call === '' || !systemCalls) return false;
  if (systemCalls.reads.includes(Number(number))) return isInput(thread, Number(descriptor));
  if (!systemCalls.polls.includes(Number(number))) return false;
  // An event loop, such as Node's: it is listening once standard input is among what it watches.
  return /^tfd:\s+0 /m.test(readFact(thread, `fdinfo/${Number(descriptor)}`));
}

/** .NET reads from a duplicate of descriptor 0. */
function isInput(thread: string, descriptor: number): boolean {
  const opened = openedBy(thread, descriptor);
  return descriptor === 0 || (opened !== '' && opened === openedBy(thread, 0));
}
