import { mapFormatOf } from '@shared/games/game-tools';
import type { Command } from 'commander';
import { describeMap } from '@shared/maps/describe-map';
import { gridFromText, gridWidth } from '@shared/maps/grid';
import { readMapFile } from '@main/features/maps/map-files';
import { chooseGame } from './choose-game';
import { type CommonOptions, options } from './options';
import { print, printJson, say } from './output';
import type { Session } from './session';

export function addMapCommands(program: Command, session: Session): void {
  program
    .command('map')
    .description('work with map files')
    .command('check')
    .description('say whether a map file can be played, and if not, why')
    .argument('<file>', "a map in the game's own text format")
    .addOption(options.game().makeOptionMandatory())
    .addOption(options.data())
    .addOption(options.json())
    .action(async (file: string, given: CommonOptions & { game: string }) => {
      const { game } = await chooseGame(session, given.game, given);
      const format = mapFormatOf(game);
      const { name, text, warnings, note } = await readMapFile(game, file);
      const rows = gridFromText(text);
      if (note) say(`${file}: ${note}`);
      for (const warning of warnings) say(`Warning: ${file}: ${warning}`);
      if (given.json) {
        const size = { width: gridWidth(rows), height: rows.length };
        printJson({ game: game.id, name, ...size, seats: format.seats(rows), warnings, rows });
      } else print(`${file}: a playable ${game.name} map, ${describeMap(format, rows)}`);
    });
}
