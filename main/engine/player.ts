import type { Prompt } from '@shared/games/game';
import type { RecordedReply } from '@shared/replay/replay';

type WithoutSeat<Reply> = Reply extends unknown ? Omit<Reply, 'seat'> : never;

export type Answer = WithoutSeat<RecordedReply>;

/** A bot in a seat. Whatever the bot does is an answer; only our own failures reject. */
export interface Player {
  ask(prompt: Prompt): Promise<Answer>;
  /** Ends its processes and removes its folder. */
  close(): Promise<void>;
}

/** Stands in for a bot that did not build. */
export function unbuiltPlayer(reason: string, compilerOutput: string): Player {
  let stderr: string | undefined = compilerOutput;
  return {
    ask() {
      const answer: Answer = { kind: 'crash', reason, ms: 0, stderr };
      stderr = undefined;
      return Promise.resolve(answer);
    },
    close: () => Promise.resolve(),
  };
}
