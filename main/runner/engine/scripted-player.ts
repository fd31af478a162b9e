import { range } from '@shared/collections';
import type { Prompt } from '@shared/games/rules';
import type { Answer, Player } from './player';

/** What a seat says in place of a bot. A referee cannot tell the two apart, and nobody waits. */
export interface Script {
  readonly kind: 'script';
  /** The first answers, one for each prompt. */
  readonly answers: readonly Answer[];
  /** From then on: a failure, or lines to say over and over, as many at a time as are asked for. */
  readonly afterwards: 'crash' | 'timeout' | readonly string[];
}

export function scriptedPlayer({ answers, afterwards }: Script): Player {
  let asked = 0;
  let said = 0;
  let failure: Answer | null = null;

  function improvise({ lines = 1 }: Prompt): Answer {
    // As with a bot, an input that is only sent finds no fault.
    if (lines === 0) return { kind: 'lines', lines: [], ms: 0 };
    if (typeof afterwards === 'string') return { kind: afterwards, ms: 0 };
    const next = () => afterwards[said++ % afterwards.length] ?? '';
    return { kind: 'lines', lines: range(lines).map(next), ms: 0 };
  }

  return {
    startUp: () => Promise.resolve(),
    ask(prompt) {
      const answer = answers[asked++] ?? failure ?? improvise(prompt);
      if (answer.kind !== 'lines') failure ??= { kind: answer.kind, ms: 0 };
      return Promise.resolve(answer);
    },
  };
}
