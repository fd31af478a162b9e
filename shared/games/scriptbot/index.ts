import type { Game } from '../game';
import { signed64BitSeeds } from '../seeds';
import { scriptbotMaps } from './map-format';
import { prompt } from './prompt';
import { advance, standings, start } from './rules';
import { orderSetting, roundsSetting } from './settings';
import type { ScriptbotState } from './state';

export const scriptbot: Game<ScriptbotState> = {
  id: 'scriptbot',
  name: 'Scriptbot Warz',
  summary: 'Two to four bots hit each other and shove each other into traps, until one is left.',
  rulesVersion: 1,
  seats: { min: 2, max: 4 },
  protocol: { kind: 'per-action', timeLimitMs: 5000, memoryFile: 'data' },
  kits: {},
  telltale: /["'`](\.\/)?(map|stats)["'`]|["'`]PASS\b/,
  seeds: signed64BitSeeds,
  settings: [roundsSetting, orderSetting],
  maps: scriptbotMaps,
  vocabulary: {
    turn: 'round',
    score: 'HP',
    stats: { hp: 'HP', damageDealt: 'Dealt', damageTaken: 'Taken' },
    awards: { damageDealt: 'Most damage dealt', damageTaken: 'Most damage taken' },
    ranking: 'Most HP, then most damage dealt, then most damage taken, then the later death.',
  },
  trial: { settings: { rounds: 2 }, maxSteps: 60 },
  start,
  waitingOn: ({ turn }) => (turn ? [turn.seat] : []),
  prompt,
  advance,
  turns: ({ round }) => round,
  standings,
};
