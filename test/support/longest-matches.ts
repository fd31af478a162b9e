import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { findGame } from '@shared/games/registry';
import { parseSettings } from '@shared/games/settings';
import { baseOf, lengthOf, minus } from '@shared/games/spider-attack/geometry';
import type { SpiderAttackState } from '@shared/games/spider-attack/state';
import { readPlayableMap } from '@shared/maps/map-format';
import { Random } from '@shared/random';
import { type RecordedReply, type Replay, replayFormat } from '@shared/replay/replay';

type Script = (state: unknown, seat: number, random: Random) => string[];

/** Replies that make each game last as long as its standard settings allow. */
const scripts: Record<string, Script> = {
  scriptbot: () => ['ATTACK N'],
  battleai: () => ['A1-E5'],
  'spider-attack': (state, seat) => defend(state as SpiderAttackState, seat),
  'synchro-donjon': (_state, _seat, random) => [String(10 + random.below(5))],
};

function defend({ monsters, heroes, players }: SpiderAttackState, seat: number): string[] {
  const base = baseOf(seat);
  const gap = (from: typeof base, to: typeof base) => lengthOf(minus(from, to));
  const [threat] = monsters
    .map(({ position }) => position)
    .toSorted((a, b) => gap(a, base) - gap(b, base));
  const { x, y } = threat && gap(threat, base) < 7000 ? threat : base;
  return heroes
    .filter(({ owner }) => owner === seat)
    .map(({ position }) =>
      gap({ x, y }, base) < 2500 && gap({ x, y }, position) < 1280 && players[seat]!.mana >= 10
        ? 'SPELL WIND 8815 4500'
        : `MOVE ${x} ${y}`,
    );
}

/** Played by the rules alone, with no processes. Every reply logs a line and draws a shape. */
export function longestMatch(gameId: string): Replay {
  const game = findGame(gameId);
  const folder = join(import.meta.dirname, '../../resources/games', gameId, 'maps');
  const map =
    game.maps &&
    readPlayableMap(game.maps, readFileSync(join(folder, readdirSync(folder)[0]!), 'utf8')).text;
  const setup = {
    seats: game.seats.max,
    map,
    seed: '1',
    settings: parseSettings(game.settings, {}),
  };
  const random = new Random(1n);
  const steps: RecordedReply[][] = [];
  let state = game.start(setup);
  while (game.waitingOn(state).length > 0) {
    const replies = game.waitingOn(state).map((seat): RecordedReply => ({
      kind: 'lines',
      lines: scripts[gameId]!(state, seat, random),
      seat,
      ms: random.below(500) / 100,
      stderr: `step ${steps.length}\n@draw plan circle ${1 + random.below(3)} 2 1\n`,
    }));
    steps.push(replies);
    state = game.advance(state, replies).state;
  }
  const players = game
    .standings(state)
    .map((standing, seat) => ({ ...standing, name: `Bot ${seat + 1}`, status: 'ok' as const }));
  return {
    format: replayFormat.name,
    formatVersion: replayFormat.version,
    game: gameId,
    rulesVersion: game.rulesVersion,
    seed: setup.seed,
    settings: setup.settings,
    map: map === null ? null : { name: 'Map', text: map },
    timeLimitMs: null,
    bots: players.map(({ name }) => ({ name, author: '', language: 'javascript', hash: '' })),
    steps,
    result: { game: gameId, seed: setup.seed, turns: game.turns(state), players },
  };
}
