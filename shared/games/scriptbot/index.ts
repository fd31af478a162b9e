import type { BuiltInGame } from '../built-in-game';
import type { Game } from '../game';
import type { Rules } from '../rules';
import { signed64BitSeeds } from '../seeds';
import { scriptbotMaps } from './map-format';
import { prompt } from './prompt';
import { advance, standings, start } from './rules';
import { orderSetting, roundsSetting } from './settings';
import type { ScriptbotState } from './state';

const game: Game = {
  id: 'scriptbot',
  name: 'Scriptbot Warz',
  summary: 'Two to four bots hit each other and shove each other into traps, until one is left.',
  briefing: [
    'Bots take turns to walk, hit and push. Each action costs energy.',
    'A hit takes HP. A bot that is pushed into a trap dies at once.',
    'The last bot alive wins. If time runs out, the most HP wins.',
  ],
  rulesVersion: 1,
  seats: { min: 2, max: 4 },
  protocol: { kind: 'per-action', timeLimitMs: 5000, memoryFile: 'data' },
  seeds: signed64BitSeeds,
  settings: [roundsSetting, orderSetting],
  maps: scriptbotMaps.palette,
  vocabulary: {
    turn: 'round',
    score: 'HP',
    stats: { hp: 'HP', damageDealt: 'Dealt', damageTaken: 'Taken' },
    awards: { damageDealt: 'Most damage dealt', damageTaken: 'Most damage taken' },
    ranking: 'Most HP, then most damage dealt, then most damage taken, then the later death.',
  },
  trial: { settings: { rounds: 2 }, maxSteps: 60 },
};

export const scriptbotRules: Rules<ScriptbotState> = {
  game,
  start,
  waitingOn: ({ turn }) => (turn ? [turn.seat] : []),
  prompt,
  advance,
  turns: ({ round }) => round,
  standings,
};

export const scriptbot: BuiltInGame = {
  rules: scriptbotRules,
  earlierRules: [],
  mapFormat: scriptbotMaps,
  kits: {},
  telltale: /["'`](\.\/)?(map|stats)["'`]|["'`]PASS\b/,
};
