import { itemAt } from '@shared/collections';
import { fullBaseHealth, type SpiderAttackState } from '@shared/games/spider-attack/state';
import type { Board } from '../board';
import { afterFirstWaves } from './first-waves';
import { SpiderAttackPainter } from './painter';
import { world } from './stage';
import { study } from './study';

export const spiderAttackBoard: Board<SpiderAttackState> = {
  createPainter: () => new SpiderAttackPainter(),
  aspectRatio: () => world.width / world.height,
  study,
  seedPicture: afterFirstWaves,
  // An even pace keeps walking smooth. Only a blow to a base is dwelt on.
  stepMs: (_, { removed }) => (removed.some(({ fate }) => fate === 'struck') ? 900 : 300),
  gauges: ({ players }, seat) => {
    const { health, mana, wildMana } = itemAt(players, seat);
    return [
      { label: 'Base', value: health, max: fullBaseHealth },
      { label: 'Mana', value: mana, max: null },
      { label: 'Wild', value: wildMana, max: null },
    ];
  },
};
