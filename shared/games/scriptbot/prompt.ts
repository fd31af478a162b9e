import { gridToText, withTile } from '../../maps/grid';
import type { Prompt } from '../rules';
import { isAlive, type ScriptbotState } from './state';
import { ids, self } from './tiles';

export function prompt(state: ScriptbotState, reader: number): Prompt {
  let grid = state.terrain;
  let stats = '';
  for (const [seat, bot] of state.bots.entries()) {
    if (!isAlive(bot)) continue;
    const mark = seat === reader ? self : ids.charAt(seat);
    grid = withTile(grid, bot, mark);
    stats += `${mark},${bot.hp}HP\n`;
  }
  return { args: [String(state.turn?.energy ?? 0)], files: { map: gridToText(grid), stats } };
}
