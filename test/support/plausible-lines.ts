import type { Prompt } from '@shared/games/rules';
import type { Random } from '@shared/random';

export function pick<Item>(random: Random, items: ArrayLike<Item>): Item {
  return items[random.below(items.length)]!;
}

/** For each game, a line that a careless bot might print: well formed, and often legal. */
export const plausibleLines: Record<string, (random: Random, prompt: Prompt) => string> = {
  scriptbot(random) {
    const [direction, distance] = [pick(random, 'NESW'), random.below(4)];
    const move = `MOVE ${direction} ${distance}`;
    return pick(random, [
      move,
      move,
      `PUSH ${direction} ${distance}`,
      `ATTACK ${direction}`,
      'PASS',
    ]);
  },

  battleai(random, { stdin = '' }) {
    const board = stdin.split('\n').slice(2, 7).join('').toUpperCase().split('');
    const own = board.flatMap((tile, square) => (tile === stdin[0] ? [square] : []));
    const from = pick(random, own.length > 0 ? own : [0]);
    const to = (from + pick(random, [0, 1, 5, 20, 24, random.below(25)])) % 25;
    return [from, to]
      .map((square) => `${'ABCDE'[square % 5]}${Math.floor(square / 5) + 1}`)
      .join('-');
  },

  'spider-attack'(random) {
    const point = `${random.below(20_000) - 1000} ${random.below(11_000) - 1000}`;
    const target = random.below(40);
    const spells = [`WIND ${point}`, `SHIELD ${target}`, `CONTROL ${target} ${point}`];
    return pick(random, [
      'WAIT',
      `MOVE ${point}`,
      `MOVE ${point} go!`,
      `SPELL ${pick(random, spells)}`,
    ]);
  },

  // Now and then it gives up, with 15.
  'synchro-donjon': (random) => String(random.below(400) === 0 ? 15 : 10 + random.below(5)),
};
