import { itemAt } from '../collections';
import type { Game } from '../games/game';
import type { Prompt, Reply } from '../games/rules';
import { InputError } from '../input-error';
import { repliesAt } from '../replay/exchanges';
import type { Playback } from '../replay/playback';
import type { RecordedReply } from '../replay/replay';
import { capitalised } from '../words';

/** One time that a bot was asked. */
export interface PromptedReply {
  readonly turn: number;
  /** For a bot that runs once per action, its files include its memory as it then stood. */
  readonly prompt: Prompt;
  readonly reply: RecordedReply;
}

export function replyAt({ replay }: Playback, seat: number, step: number): RecordedReply | null {
  return repliesAt(replay, seat, step).at(-1) ?? null;
}

/** All of a seat's exchanges, from the start of the match to the one in `replay.steps[step]`. */
export function exchangesUpTo(playback: Playback, seat: number, step: number): PromptedReply[] {
  if (!replyAt(playback, seat, step))
    throw new InputError('This bot was not asked for a move at this point.');
  const { protocol } = playback.game;
  const exchanges: PromptedReply[] = [];
  let memory = '';
  for (let index = 0; index <= step; index++) {
    for (const reply of repliesAt(playback.replay, seat, index)) {
      const prompt = { ...playback.promptAt(index, seat, reply) };
      if (protocol.kind === 'per-action') {
        prompt.files = { ...prompt.files, [protocol.memoryFile]: memory };
      }
      exchanges.push({ turn: itemAt(playback.turns, index), prompt, reply });
      memory = reply.memory ?? memory;
    }
  }
  return exchanges;
}

/** What a fresh process must be given to arrive at the last of these exchanges. */
export function neededFor(
  { protocol }: Game,
  exchanges: readonly PromptedReply[],
): PromptedReply[] {
  return exchanges.slice(protocol.kind === 'per-action' ? -1 : 0);
}

/** Standard input exactly as it was sent. Arguments and files each go under a heading. */
export function inputText(game: Game, exchanges: readonly PromptedReply[]): string {
  if (game.protocol.kind === 'kept-alive') {
    return exchanges.map(({ prompt }) => prompt.stdin ?? '').join('');
  }
  const section = ([name, text]: readonly [string, string]) =>
    `--- ${name}\n${text}${text === '' || text.endsWith('\n') ? '' : '\n'}`;
  return exchanges
    .map(({ turn, prompt: { args = [], files = {} } }) => {
      const sections = [['arguments', args.join(' ')] as const, ...Object.entries(files)];
      return `=== ${capitalised(game.vocabulary.turn)} ${turn}\n${sections.map(section).join('')}`;
    })
    .join('\n');
}

/** What a bot printed as its reply. */
export function linesOf(reply: Reply): readonly string[] {
  return reply.kind === 'lines' ? reply.lines : [];
}

export function isSameReply(first: Reply, second: Reply): boolean {
  return first.kind === second.kind && linesOf(first).join('\n') === linesOf(second).join('\n');
}
