import type { BuiltInGame } from '../built-in-game';
import type { Game } from '../game';
import type { Rules } from '../rules';
import { signed64BitSeeds } from '../seeds';
import { arrangeSubmission } from './cpp/arrange';
import { battleMaps } from './map-format';
import { advance, isOver, prompt, standings, start } from './rules';
import { seats } from './squares';
import type { BattleState } from './state';

const game: Game = {
  id: 'battleai',
  name: 'BattleAI 2018',
  summary: 'Two teams move at once on a 5 × 5 board, working mines and raiding each other’s bases.',
  briefing: [
    'Two teams move at the same time, and build units and bases.',
    'A mine gives you material while no enemy stands next to it.',
    'Destroy every enemy base, or have more points after 20 turns.',
  ],
  rulesVersion: 1,
  seats: { min: 2, max: 2 },
  protocol: {
    kind: 'kept-alive',
    timeLimitMs: 15_000,
    linesPerReply: 1,
    loneCarriageReturnEndsLine: false,
  },
  seeds: signed64BitSeeds,
  settings: [],
  maps: battleMaps.palette,
  vocabulary: {
    turn: 'turn',
    score: 'Points',
    stats: { bases: 'Bases', units: 'Units', material: 'Material' },
    awards: { bases: 'Most bases', units: 'Most units', material: 'Most material' },
    warnings: { illegal: 'Illegal move' },
    ranking: 'A team that forfeits or has no base left loses. Otherwise, most points.',
  },
  trial: { maxSteps: 3 },
};

export const battleaiRules: Rules<BattleState> = {
  game,
  start,
  waitingOn: (state) => (isOver(state) ? [] : seats),
  prompt,
  advance,
  // A turn that is forfeited was never played, so it drops out of the count.
  turns: (state) => state.turnsPlayed + (isOver(state) ? 0 : 1),
  standings,
};

export const battleai: BuiltInGame = {
  rules: battleaiRules,
  earlierRules: [],
  mapFormat: battleMaps,
  kits: {
    cpp: { folder: 'cpp', forcedIncludes: ['string', 'cctype'], arrange: arrangeSubmission },
  },
  telltale: /\bMoveStrategy\b|\b[A-E][1-5]-[A-E][1-5]\b|["']ABCDE["']/,
};
