import { constants, existsSync } from 'node:fs';
import { access, stat } from 'node:fs/promises';
import { dirname } from 'node:path';
import { createInterface } from 'node:readline/promises';
import type { Game } from '@shared/games/game';
import { mapFormatOf } from '@shared/games/game-tools';
import { InputError } from '@shared/input-error';
import type { Obstacle } from '@shared/records/entries';
import { listed } from '@shared/words';
import { withDistinctNames } from '@main/features/entries/add-entries';
import type { Submission } from '@main/features/entries/read-bot';
import { describeRefusal, readSubmissions } from '@main/features/entries/read-submissions';
import { type MapFile, readMapFile } from '@main/features/maps/map-files';
import { withUserPath } from '@main/files/file-errors';
import { missingRuntimes } from '@main/play/obstacles';
import type { Services } from '@main/services';
import type { Library } from '@main/store/library';
import { sayHandInNotes } from './hand-in-notes';
import { say } from './output';

// Everything named on a command line is read and checked before any of it is saved.

/** The bots in one folder or zip that holds everyone's. Says what it leaves out, and why. */
export async function readEveryonesBots(path: string): Promise<Submission[]> {
  const submissions: Submission[] = [];
  const refused: string[] = [];
  const proposals = await readSubmissions([path], { holdsEveryone: true });
  sayHandInNotes(proposals);
  for (const proposal of proposals) {
    const { name, author, source, handIn } = proposal;
    if (source) submissions.push({ name, author, source, handIn });
    else refused.push(describeRefusal(proposal));
  }
  if (submissions.length === 0) throw new InputError(refused.join('\n'));
  for (const message of refused) say(`Left out: ${message}`);
  return withDistinctNames(submissions);
}

/** Entry ids here are positions in `submissions`, as nothing has been saved yet. */
export function obstaclesFor(
  { toolchains }: Services,
  submissions: readonly Submission[],
): Promise<Obstacle[]> {
  const bots = submissions.map(({ name, source }, id) => ({ id, name, language: source.language }));
  return missingRuntimes(toolchains, bots, (affected) =>
    affected.map(({ id, name }) => ({ id, name })),
  );
}

/** A map already in the library, by its version's id, or a file yet to be saved. */
export type NamedMap = number | MapFile;

export async function readNamedMap(
  library: Library,
  game: Game,
  nameOrPath: string,
): Promise<NamedMap> {
  mapFormatOf(game);
  const simplified = (name: string) => name.toLowerCase().replace(/[\s_-]/g, '');
  const maps = library.maps.list().filter((map) => map.game === game.id && !map.isArchived);
  const named = maps.find(({ name }) => simplified(name) === simplified(nameOrPath));
  if (named && !existsSync(nameOrPath)) {
    if (named.isPlayable) return named.versionId;
    throw new InputError(`The map "${named.name}" is a draft. Fix its problems in the designer.`);
  }
  if (!existsSync(nameOrPath)) {
    const names = listed(maps.map(({ name }) => `"${name}"`));
    throw new InputError(`${nameOrPath}: There is no such file or map. The library has ${names}.`);
  }
  const file = await readMapFile(game, nameOrPath);
  if (file.note) say(`${nameOrPath}: ${file.note}`);
  for (const warning of file.warnings) say(`Warning: ${nameOrPath}: ${warning}`);
  return file;
}

export async function readNamedMaps(
  library: Library,
  game: Game,
  namesOrPaths: readonly string[] = [],
): Promise<NamedMap[]> {
  const maps: NamedMap[] = [];
  for (const nameOrPath of namesOrPaths) maps.push(await readNamedMap(library, game, nameOrPath));
  return maps;
}

/** Returns the id of the map's version. */
export function saveNamedMap(library: Library, game: Game, map: NamedMap): number {
  if (typeof map === 'number') return map;
  return library.maps.save({ game: game.id, name: map.name, text: map.text, isBuiltIn: false })
    .versionId;
}

/** Better to hear it now than after a long run. */
export function checkWritable(path: string): Promise<void> {
  return withUserPath(path, async () => {
    await access(dirname(path), constants.W_OK);
    const existing = await stat(path).catch(() => null);
    if (existing?.isDirectory()) throw new InputError('This path is a folder, not a file.');
  });
}

/** Null when there is nobody at a terminal to ask. */
export async function confirm(question: string): Promise<boolean | null> {
  if (!process.stdin.isTTY || !process.stderr.isTTY) return null;
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  try {
    return /^y/i.test(await terminal.question(`${question} [y/N] `).catch(() => 'no'));
  } finally {
    terminal.close();
  }
}
