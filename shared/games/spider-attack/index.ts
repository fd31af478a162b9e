import { itemAt } from '../../collections';
import type { BuiltInGame } from '../built-in-game';
import type { Game } from '../game';
import type { Rules } from '../rules';
import { signed64BitSeeds } from '../seeds';
import { kits } from './kits';
import { leagueSetting } from './leagues';
import { advance, standings, start } from './rules';
import { heroesPerSeat, type SpiderAttackState } from './state';

const bothSeats = [0, 1];

const game: Game = {
  id: 'spider-attack',
  name: 'Spider Attack',
  summary: 'Three heroes a side guard their base from monsters, and drive them at the other base.',
  briefing: [
    'Each bot has three heroes, who guard its base from monsters.',
    'A monster that reaches a base takes one of its three health points.',
    'The last base standing wins. If time runs out, the healthier base wins.',
  ],
  rulesVersion: 1,
  seats: { min: 2, max: 2 },
  protocol: {
    kind: 'kept-alive',
    timeLimitMs: 50,
    firstTimeLimitMs: 1000,
    linesPerReply: heroesPerSeat,
    loneCarriageReturnEndsLine: true,
    maxReplyBytes: 10_000,
  },
  seeds: signed64BitSeeds,
  settings: [leagueSetting],
  maps: null,
  vocabulary: {
    turn: 'turn',
    score: 'Score',
    stats: { baseHealth: 'Base', mana: 'Mana', wildMana: 'Wild' },
    awards: { baseHealth: 'Healthiest base', mana: 'Most mana left', wildMana: 'Most wild mana' },
    warnings: {
      'no-mana': 'Spell with no mana',
      'no-target': 'Missing target',
      'out-of-range': 'Target out of range',
      unseen: 'Target in fog',
      shielded: 'Shielded target',
    },
    ranking: 'The last side in play, then most base health, then (from league 2) most wild mana.',
  },
  trial: { maxSteps: 30 },
};

export const spiderAttackRules: Rules<SpiderAttackState> = {
  game,
  start,
  waitingOn: ({ inputs }) => (inputs.length > 0 ? bothSeats : []),
  prompt: ({ inputs }, seat) => ({ stdin: itemAt(inputs, seat) }),
  advance,
  turns: ({ turn, inputs }) => (inputs.length > 0 ? turn + 1 : turn),
  standings,
};

export const spiderAttack: BuiltInGame = {
  rules: spiderAttackRules,
  earlierRules: [],
  mapFormat: null,
  kits,
  telltale: /\bSPELL (WIND|SHIELD|CONTROL)\b|\b17630\b|threat_?for|heroes_?per_?player/i,
};
