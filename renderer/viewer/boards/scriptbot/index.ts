import { itemAt } from '@shared/collections';
import { fullHp, type ScriptbotState } from '@shared/games/scriptbot/state';
import { gridWidth } from '@shared/maps/grid';
import { mostEnergy } from '@shared/games/scriptbot/push-costs';
import type { Board } from '../board';
import { stepMs } from './choreography';
import { ScriptbotPainter } from './painter';
import { study } from './study';
import { tiles } from './tiles';

export const scriptbotBoard: Board<ScriptbotState> = {
  createPainter: () => new ScriptbotPainter(),
  aspectRatio: ({ terrain }) => gridWidth(terrain) / terrain.length,
  stepMs,
  gauges: ({ bots, turn }, seat) => [
    { label: 'HP', value: itemAt(bots, seat).hp, max: fullHp },
    { label: 'Energy', value: turn?.seat === seat ? turn.energy : 0, max: mostEnergy },
  ],
  study,
  tiles,
};
