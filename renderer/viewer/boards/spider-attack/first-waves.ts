import type { Reply } from '@shared/games/game';
import { advance } from '@shared/games/spider-attack/rules';
import type { SpiderAttackState } from '@shared/games/spider-attack/state';

/** Enough for a few waves to be in the field. */
const turns = 18;

/** Every seed opens on the same empty field. It shows in the monsters, while the heroes wait. */
export function afterFirstWaves(opening: SpiderAttackState): SpiderAttackState {
  const waiting = opening.players.map((_, seat): Reply => ({
    kind: 'lines',
    lines: opening.heroes.filter(({ owner }) => owner === seat).map(() => 'WAIT'),
  }));
  let state = opening;
  for (let turn = 0; turn < turns; turn++) ({ state } = advance(state, waiting));
  return state;
}
