// Who sits in the seats of a check's matches.

import { itemAt, range } from '@shared/collections';
import type { Replay } from '@shared/replay/replay';
import type { MatchJob } from '@main/runner/engine/match-job';
import type { Script } from '@main/runner/engine/scripted-player';

export type Seat = MatchJob['bots'][number];

export interface Misbehaviour {
  /** Follows "a bot that". */
  readonly does: string;
  readonly afterwards: Script['afterwards'];
}

/** What every night has. */
export const failures: readonly Misbehaviour[] = [
  { does: 'crashes', afterwards: 'crash' },
  { does: 'hangs', afterwards: 'timeout' },
  { does: 'prints rubbish', afterwards: ['rubbish', '?! "{0}" \\ é 漢 🎲', 'a b c d e f g h'] },
];

/** These get past a careless referee's first test of a reply. */
export const oddReplies: readonly Misbehaviour[] = [
  { does: 'prints empty lines', afterwards: [''] },
  {
    does: 'prints numbers that are out of range',
    afterwards: ['-1', '999999', '-1 -1', '999999 999999', '0.5', '0.5 0.5', '999999 -1 0.5'],
  },
];

export function misbehaving({ does, afterwards }: Misbehaviour, answers: Script['answers'] = []) {
  const build: Script = { kind: 'script', answers, afterwards };
  return { name: `A bot that ${does}`, author: '', language: '', hash: '', build } satisfies Seat;
}

/** `count` of them, beginning at `first` and going round. */
export function inRotation<Item>(items: readonly Item[], count: number, first = 0): Item[] {
  return range(count).map((index) => itemAt(items, (first + index) % items.length));
}

export function answersOf({ steps }: Replay, seat: number): Script['answers'] {
  return steps
    .flat()
    .filter((reply) => reply.seat === seat)
    .map((reply) => (reply.kind === 'timeout' ? { ...reply, stall: undefined } : reply));
}

/** Each seat says again what it said. Where the match was stopped early, it repeats its last reply. */
export function repeating(replay: Replay, seats: readonly Seat[]): Seat[] {
  return seats.map((seat, index) => {
    const answers = answersOf(replay, index);
    const said = answers.flatMap((answer) => (answer.kind === 'lines' ? [answer.lines] : []));
    const afterwards =
      seat.build.kind === 'script'
        ? seat.build.afterwards
        : (said.findLast((lines) => lines.length > 0) ?? []);
    return { ...seat, build: { kind: 'script', answers, afterwards } };
  });
}
