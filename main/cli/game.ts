import { existsSync } from 'node:fs';
import type { Command } from 'commander';
import { type Game, noSuchGame } from '@shared/games/game';
import { InputError } from '@shared/input-error';
import { type AddedPack, addPack } from '@main/features/games/add-pack';
import { exportPack } from '@main/features/games/export-pack';
import { readPack } from '@main/features/games/read-pack';
import { shippedPackFolders } from '@main/features/games/shipped-packs';
import { ownGames } from '@main/store/game-catalogue';
import type { Library } from '@main/store/library';
import { addAuthoringCommands } from './game-authoring';
import { type CommonOptions, options } from './options';
import { print, printJson, say, table } from './output';
import type { Session } from './session';

export function addGameCommands(program: Command, session: Session): void {
  const command = program.command('game').description('work with game packs');
  addAuthoringCommands(command, session);
  command
    .command('add')
    .description('add a pack to the library, or a new version of one')
    .argument(
      '<path>',
      "the pack's folder, a zip of it, a CodinGame referee's jar, or the id of a removed pack",
    )
    .addOption(options.data())
    .addOption(options.json())
    .action((path: string, given: CommonOptions) => add(session, path, given));
  command
    .command('list')
    .description('list the games that can be played')
    .addOption(options.data())
    .addOption(options.json())
    .action((given: CommonOptions) => list(session, given));
  command
    .command('export')
    .description('save a pack as a zip, to hand to someone')
    .argument('<id>', "the game's id")
    .argument('<file>', 'the zip to write')
    .addOption(options.data())
    .action((id: string, file: string, given: CommonOptions) => save(session, id, file, given));
  command
    .command('remove')
    .description('hide a pack, and keep its matches')
    .argument('<id>', "the game's id")
    .addOption(options.data())
    .addOption(options.json())
    .action((id: string, given: CommonOptions) => remove(session, id, given));
}

async function add(session: Session, path: string, given: CommonOptions): Promise<void> {
  const games = (await session.openIfPresent(given))?.library.games;
  if (games?.pack(path)?.isHidden && !existsSync(path)) {
    games.setHidden(path, false);
    return reportAdded({ game: games.get(path), change: 'new-game' }, given);
  }
  const source = await readPack(path);
  reportAdded(addPack(await session.open(given), source), given);
  for (const note of source.notes) say(note);
}

function reportAdded({ game, change }: AddedPack, given: CommonOptions): void {
  const outcomes = {
    'new-game': `Added ${game.name}.`,
    'new-version': `Added a new version of ${game.name}.`,
    unchanged: `The library already has this version of ${game.name}.`,
  };
  if (given.json) printJson({ ...gameJson(game), hash: game.pack?.hash, change });
  else print(`${outcomes[change]} Play it with --game ${game.id}`);
}

async function list(session: Session, given: CommonOptions): Promise<void> {
  const games = (await session.open(given)).library.games.list();
  if (given.json) return printJson({ games: games.map(gameJson) });
  const rows = games.map(({ id, name, seats: { min, max } }) => [
    id,
    name,
    min === max ? `${min}` : `${min} to ${max}`,
  ]);
  print(table(['Id', 'Name', 'Seats'], rows));
}

/** A mistyped id must leave no new library behind. */
async function openFor(session: Session, id: string, given: CommonOptions): Promise<Library> {
  if (!(await session.openIfPresent(given))) {
    const shipped = shippedPackFolders(session.installation).keys();
    const ids = [...ownGames.map((game) => game.id), ...shipped];
    if (!ids.includes(id)) throw noSuchGame(id, ids);
  }
  return (await session.open(given)).library;
}

async function save(
  session: Session,
  id: string,
  file: string,
  given: CommonOptions,
): Promise<void> {
  if (!/\.zip$/i.test(file)) throw new InputError(`${file}: The file’s name must end in .zip.`);
  const library = await openFor(session, id, given);
  const game = library.games.get(id);
  await exportPack(library, game, file);
  print(`Saved ${game.name} as ${file}.`);
}

async function remove(session: Session, id: string, given: CommonOptions): Promise<void> {
  const { games } = await openFor(session, id, given);
  games.setHidden(id, true);
  const game = games.get(id);
  if (given.json) printJson(gameJson(game));
  else print(`Removed ${game.name} from the list of games. Its matches are kept.`);
}

function gameJson({ id, name, seats }: Game) {
  return { id, name, seats };
}
