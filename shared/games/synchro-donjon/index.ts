import type { BuiltInGame } from '../built-in-game';
import type { Game } from '../game';
import type { Rules } from '../rules';
import { prompt } from './prompt';
import { advance, standings, start } from './rules';
import { boardsSetting } from './settings';
import type { SynchroState } from './state';

const game: Game = {
  id: 'synchro-donjon',
  name: 'Synchro-donjon',
  summary: 'One bot leads four heroes out of a hundred dungeons, and each order moves all four.',
  briefing: [
    'One bot leads four heroes, and each order moves all four.',
    'Each hero must reach its own exit, past spikes, monsters and traps.',
    'Fewer turns and less damage give more points. The highest score wins.',
  ],
  rulesVersion: 1,
  seats: { min: 1, max: 1 },
  protocol: {
    kind: 'kept-alive',
    timeLimitMs: 15_000,
    linesPerReply: 1,
    loneCarriageReturnEndsLine: false,
  },
  seeds: { min: '0', max: String(2 ** 32 - 1), standard: '12648430' },
  settings: [boardsSetting],
  maps: null,
  vocabulary: {
    turn: 'turn',
    score: 'Score',
    stats: { solved: 'Solved', damage: 'Damage' },
    awards: { solved: 'Most boards solved', damage: 'Most damage taken' },
    warnings: { unsolved: 'Board left unsolved' },
    ranking:
      'Highest score: each solved board gives 150 minus its turns and damage, and never less than 0.',
  },
  trial: { maxSteps: 10 },
};

export const synchroDonjonRules: Rules<SynchroState> = {
  game,
  start,
  waitingOn: ({ isOver }) => (isOver ? [] : [0]),
  prompt,
  advance,
  turns: ({ turnsBegun }) => turnsBegun,
  standings,
};

export const synchroDonjon: BuiltInGame = {
  rules: synchroDonjonRules,
  earlierRules: [],
  mapFormat: null,
  kits: { python3: { folder: 'python' }, python2: { folder: 'python' } },
  telltale: /\b(synchrod|polycal4)\b|Synchro-donjon/,
};
