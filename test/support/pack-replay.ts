import { range } from '@shared/collections';
import type { Game } from '@shared/games/game';
import type { Frame } from '@shared/games/packs/frame';
import { standingsOf } from '@shared/games/packs/recorded-rules';
import { stateAfter, stateBeforePlay } from '@shared/games/packs/state';
import { recordPack } from '@shared/replay/pack-recording';
import type { Replay } from '@shared/replay/replay';

export const dot = `data:image/svg+xml;base64,${btoa('<svg xmlns="http://www.w3.org/2000/svg"/>')}`;

const game: Game = {
  id: 'chase',
  name: 'Chase',
  summary: '',
  rulesVersion: 1,
  seats: { min: 1, max: 8 },
  protocol: {
    kind: 'kept-alive',
    timeLimitMs: 1000,
    linesPerReply: 1,
    loneCarriageReturnEndsLine: false,
  },
  seeds: { min: '0', max: '2147483647' },
  settings: [],
  maps: null,
  vocabulary: { turn: 'turn', score: 'Score', stats: {}, ranking: 'By score.' },
  trial: { maxSteps: 20 },
  pack: {
    hash: '0'.repeat(64),
    dialect: 'ringside',
    tiles: { '.': { name: 'Floor', blank: true }, '#': { name: 'Wall', solid: true } },
    pictures: { 'art/dot.svg': dot, 'art/unused.svg': dot },
  },
};

/** The replay of a two-seat pack whose referee gave these frames, made with no process. */
export function packReplayOf(frames: Frame[]): Replay {
  const last = frames.reduce(stateAfter, stateBeforePlay({ seats: 2, map: null }));
  const bots = ['Ada', 'Bo'].map((name) => ({
    name,
    author: '',
    language: 'javascript',
    hash: '',
  }));
  const players = standingsOf(last).map((standing, seat) => ({
    ...standing,
    name: bots[seat].name,
    status: 'ok' as const,
  }));
  return {
    format: 'ringside-replay',
    formatVersion: 2,
    game: game.id,
    rulesVersion: 1,
    seed: '1',
    settings: {},
    map: null,
    timeLimitMs: null,
    bots,
    steps: frames
      .slice(0, -1)
      .map(({ ask = [] }) => ask.map(({ seat }) => ({ seat, kind: 'lines', lines: ['E'], ms: 1 }))),
    result: { game: game.id, seed: '1', turns: last.turn, players },
    pack: recordPack(game, frames, ''),
  };
}

/** Ten things circle on a 20 × 20 grid, with an event in every turn. */
export function chaseFrames(count: number): Frame[] {
  return range(count).map((turn) => ({
    turn,
    scores: [turn, turn % 7],
    events: [
      { seat: turn % 2, text: `{${turn % 2}} moves`, weight: turn % 50 ? 'routine' : 'highlight' },
    ],
    view: {
      ...(turn === 0 && { rows: range(20).map(() => `#${'.'.repeat(18)}#`) }),
      things: range(10).map((id) => ({ id, seat: id % 2, x: 1 + ((turn + id) % 18), y: 2 * id })),
    },
    ...(turn < count - 1
      ? { ask: range(2).map((seat) => ({ seat, input: `${turn} ${seat}\n` })) }
      : { ranks: [1, 2] }),
  }));
}
