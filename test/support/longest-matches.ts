import { baseOf, lengthOf, minus } from '@shared/games/spider-attack/geometry';
import type { SpiderAttackState } from '@shared/games/spider-attack/state';
import { Random } from '@shared/random';
import type { Replay } from '@shared/replay/replay';
import { findRules } from './games';
import { fullSetup, recordMatch } from './recorded-match';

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
  const rules = findRules(gameId);
  const random = new Random(1n);
  return recordMatch(rules, fullSetup(rules.game), (state, seat, step) => ({
    kind: 'lines',
    lines: scripts[gameId]!(state, seat, random),
    ms: random.below(500) / 100,
    stderr: `step ${step}\n@draw plan circle ${1 + random.below(3)} 2 1\n`,
  })).replay;
}
