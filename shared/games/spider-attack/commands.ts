import type { Vector } from './geometry';
import { firstLeagueWith } from './leagues';

export type Spell =
  | { readonly kind: 'WIND'; readonly goal: Vector }
  | { readonly kind: 'SHIELD'; readonly target: number }
  | { readonly kind: 'CONTROL'; readonly target: number; readonly goal: Vector };

export type Command =
  { readonly kind: 'WAIT' } | { readonly kind: 'MOVE'; readonly goal: Vector } | Spell;

export type Reading =
  | { readonly command: Command; readonly message: string }
  | { readonly command: null; /** Completes "instead of …". */ readonly expected: string };

const blanks = String.raw`[ \t\v\f]+`;
const number = String.raw`${blanks}(-?\d+)`;
const spell = `WIND${number}${number}|SHIELD${number}|CONTROL${number}${number}${number}`;
const grammar = new RegExp(
  `^(?:WAIT|MOVE${number}${number}|SPELL${blanks}(?:${spell}))(?:${blanks}|$)`,
);
const exoticLineBreak = /[\u0085\u2028\u2029]/;
const hidden = /[^ \t\v\f\p{L}\p{M}\p{N}\p{P}\p{Z}\p{Cf}\p{Cs}]/gu;

export function readCommand(line: string, league: number): Reading {
  const match = grammar.exec(line);
  const message = match ? line.slice(match[0].length) : '';
  if (!match || exoticLineBreak.test(message)) {
    const choices =
      league < firstLeagueWith.WIND ? 'WAIT or MOVE x y' : 'WAIT, MOVE x y or a SPELL';
    return { command: null, expected: choices };
  }
  const command = commandOf(match);
  if (!fits32Bits(command)) return { command: null, expected: 'numbers that fit 32 bits' };
  const { kind } = command;
  if (kind !== 'WAIT' && kind !== 'MOVE' && league < firstLeagueWith[kind]) {
    return { command: null, expected: `a command of league ${league}, which has no ${kind}` };
  }
  return { command, message };
}

function commandOf(match: RegExpExecArray): Command {
  const pointAt = (group: number) => ({ x: toNumber(match[group]), y: toNumber(match[group + 1]) });
  if (match[1]) return { kind: 'MOVE', goal: pointAt(1) };
  if (match[3]) return { kind: 'WIND', goal: pointAt(3) };
  if (match[5]) return { kind: 'SHIELD', target: toNumber(match[5]) };
  if (match[6]) return { kind: 'CONTROL', target: toNumber(match[6]), goal: pointAt(7) };
  return { kind: 'WAIT' };
}

/** Adding zero turns −0 into 0. */
function toNumber(digits: string | undefined): number {
  return Number(digits) + 0;
}

function fits32Bits(command: Command): boolean {
  const fits = (value: number) => (value | 0) === value;
  if ('target' in command && !fits(command.target)) return false;
  return !('goal' in command) || (fits(command.goal.x) && fits(command.goal.y));
}

/** What is shown of a hero's message: no symbols, and not much of it. */
export function displayedMessage(message: string): string {
  const kept = message.replace(hidden, '');
  return kept.length > 48 ? `${kept.slice(0, 46)}...` : kept;
}
