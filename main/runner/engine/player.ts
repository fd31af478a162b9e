import { constants } from 'node:os';
import type { Prompt } from '@shared/games/rules';
import { kilobyte, limits } from '@shared/limits';
import type { RecordedReply } from '@shared/replay/replay';
import type { Ending } from '../sandbox/bot-process';
import type { Expiry } from './reply-clock';

type Without<Reply, Keys extends string> = Reply extends unknown ? Omit<Reply, Keys> : never;

export type Answer = Without<RecordedReply, 'seat'>;
/** An answer before its time and its logs are added. */
export type UntimedAnswer = Without<Answer, 'ms'>;

/** A bot in a seat. Whatever the bot does is an answer; only our own failures reject. */
export interface Player {
  /** Waits for its runtime to start, off the bot's clock. */
  startUp(): Promise<void>;
  ask(prompt: Prompt): Promise<Answer>;
}

/** Stands in for a bot that did not build. */
export function unbuiltPlayer(reason: string, compilerOutput: string): Player {
  let stderr: string | undefined = compilerOutput;
  return {
    startUp: () => Promise.resolve(),
    ask() {
      const answer: Answer = { kind: 'crash', reason, ms: 0, stderr };
      stderr = undefined;
      return Promise.resolve(answer);
    },
  };
}

export const overflowed: UntimedAnswer = {
  kind: 'lines',
  lines: [],
  reason: `The bot printed more than the limit of ${limits.replyBytes / kilobyte} KB in one reply.`,
};

export function timedOut({ limitMs, stall }: Expiry): UntimedAnswer {
  const reason = `The bot did not answer within ${limitMs} ms`;
  if (stall === null) return { kind: 'timeout', reason: `${reason}.` };
  const cause =
    stall === 'starved'
      ? 'the computer was too busy to run it'
      : 'the computer was paused or asleep';
  return { kind: 'timeout', reason: `${reason}, but ${cause}.`, stall };
}

const signalMeanings: Record<string, string> = {
  SIGSEGV: 'crashed on a bad memory access',
  SIGABRT: 'aborted',
  SIGFPE: 'crashed on a division by zero',
  SIGXFSZ: 'wrote a file that was too large',
};

export function crashed(ending: Ending): UntimedAnswer {
  return { kind: 'crash', reason: `The bot ${describeEnding(ending)} without answering.` };
}

/** Follows a subject: "exited with status 1". */
export function describeEnding(ending: Ending): string {
  const signal = ending.signal ?? signalBehind(ending.status);
  return signal
    ? `${signalMeanings[signal] ?? 'was stopped'} (${signal})`
    : `exited with status ${ending.status}`;
}

/** A sandbox or a host passes a fatal signal on as shells do: 128 plus its number. */
function signalBehind(status: number | null): string | undefined {
  return Object.entries(constants.signals).find(([, number]) => number + 128 === status)?.[0];
}
