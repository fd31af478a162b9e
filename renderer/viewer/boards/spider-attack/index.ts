import { itemAt } from '@shared/collections';
import type { Reply } from '@shared/games/rules';
import { firstLeagueWith } from '@shared/games/spider-attack/leagues';
import { advance } from '@shared/games/spider-attack/rules';
import { fullBaseHealth, type SpiderAttackState } from '@shared/games/spider-attack/state';
import type { Board, Moment } from '../board';
import { withFade } from '../kit/effects';
import type { Stage } from '../kit/stage';
import { phase } from '../motion';
import { origin } from '../pen';
import { paintBanner, paintBase } from './bases';
import { heroPoses, monsterPoses, stateShown } from './choreography';
import { paintAttacks, paintBaseHit, paintMessages, paintSpells } from './effects';
import { field, onField, paintSight } from './field';
import { paintHero, paintMonster, paintMonsterId } from './figures';
import { type Palette, palettes } from './palette';
import { study } from './study';

/** Enough for a few waves to be in the field. */
const seedPictureTurns = 18;

export const spiderAttackBoard: Board<SpiderAttackState, Palette> = {
  palettes,
  world: () => ({ area: field, closest: 6200 }),
  paint,
  study,
  seedPicture: afterFirstWaves,
  // An even pace keeps walking smooth. Only a blow to a base is dwelt on.
  stepMs: (_, { removed }) => (removed.some(({ fate }) => fate === 'struck') ? 900 : 300),
  gauges: ({ players }, seat) => {
    const { health, mana, wildMana } = itemAt(players, seat);
    return [
      { label: 'Base', value: health, max: fullBaseHealth, isVital: true },
      { label: 'Mana', value: mana, max: null },
      { label: 'Wild', value: wildMana, max: null },
    ];
  },
};

function paint(stage: Stage<Palette>, moment: Moment<SpiderAttackState>): void {
  const { players } = stateShown(moment);
  const monsters = monsterPoses(moment);
  const heroes = heroPoses(moment, monsters);
  const poses = new Map([...heroes, ...monsters].map((pose) => [pose.id, pose]));

  onField(stage, () => {
    for (const [seat, player] of players.entries()) {
      if (moment.state.league >= firstLeagueWith.fog) paintSight(stage, seat, heroes);
      paintBaseHit(stage, moment, seat);
      paintBase(stage, seat, !player.isEliminated);
    }
    paintSpells(stage, moment, poses);
    for (const pose of heroes.toSorted((far, near) => far.y - near.y)) paintHero(stage, pose);
    for (const pose of monsters) paintMonster(stage, pose);
    paintAttacks(stage, moment, poses);
    for (const pose of stage.names ? monsters : []) paintMonsterId(stage, pose);
  });
  // A close-up would cut the banners short.
  withFade(stage.pen, 1 - phase(stage.zoom, 1, 1.15), origin, () => {
    for (const [seat, name] of stage.names?.entries() ?? []) {
      paintBanner(stage, seat, itemAt(players, seat), name);
    }
  });
  paintMessages(stage, moment, heroes);
}

/** Every seed opens on the same empty field. It shows in the monsters, while the heroes wait. */
function afterFirstWaves(opening: SpiderAttackState): SpiderAttackState {
  const waiting = opening.players.map((_, seat): Reply => ({
    kind: 'lines',
    lines: opening.heroes.filter(({ owner }) => owner === seat).map(() => 'WAIT'),
  }));
  let state = opening;
  for (let turn = 0; turn < seedPictureTurns; turn++) ({ state } = advance(state, waiting));
  return state;
}
