import { sum } from '@shared/collections';
import type { Game } from '@shared/games/game';
import { mapFormatOf } from '@shared/games/game-tools';
import { describePack, objectionsToMapTiles } from '@shared/games/packs/describe-pack';
import {
  fieldName,
  type Manifest,
  manifestFile,
  manifestSchema,
} from '@shared/games/packs/manifest';
import { InputError } from '@shared/input-error';
import { limits, megabyte } from '@shared/limits';
import { readPlayableMap } from '@shared/maps/map-format';
import { numberRepeats, quoted } from '@shared/words';
import { checkFiles } from '@main/features/entries/check-files';
import { houseBotsAmong } from '@main/features/entries/house-bots';
import { identifyBot, isCodeFile } from '@main/features/entries/identify-bot';
import { referencesOf } from '@main/features/entries/neighbours';
import { startersAmong } from '@main/features/entries/starters';
import type { BotFile, BotSource } from '@main/files/bot-source';
import { decodeText, notPlainText } from '@main/files/decode-text';
import { byName } from '@main/files/list-folder';
import {
  filesUnder,
  hashOfPack,
  isPicture,
  type PackSource,
  picturesFrom,
} from '@main/files/pack-source';
import { readJson } from '@main/files/read-json';
import { mapTitle } from '@main/play/built-in-maps';
import { isJarName } from '@main/runner/build/build-jar';
import { isExecutable } from '@main/runner/languages/executable';
import { requireEngine } from './codingame/jar';

/** Every picture travels with the game's description, to each window and each match. */
const pictureLimits = { each: 2 * megabyte, all: 8 * megabyte };
const notReferees = ['house', 'starters', 'art'];

/** Gathers what is wrong with a pack, so that its author hears all of it at once. */
class Faults {
  readonly lines: string[] = [];

  /** Undefined if the work meets a fault, whose message is put after `prefix`. */
  during<Result>(prefix: string, work: () => Result): Result | undefined {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.lines.push(...error.message.split('\n').map((line) => prefix + line));
      return undefined;
    }
  }
}

/** Understands a pack's files. An `InputError` has a line for each fault, with its file and field. */
export function packFromFiles(files: readonly BotFile[]): PackSource {
  const manifest = readJson(fileAt(files, manifestFile), manifestSchema);
  checkFiles(files);
  const faults = new Faults();
  const referee = faults.during(`${manifestFile}: referee: `, () => refereeAmong(files, manifest));
  const pictures = picturesFrom(picturesAmong(files, manifest, faults));

  const mapFiles = Object.keys(manifest.tiles ?? {}).length > 0 ? files.filter(isMapFile) : [];
  const objections = mapFiles.length > 0 ? objectionsToMapTiles(manifest) : [];
  faults.lines.push(...objections.map((objection) => `${manifestFile}: ${objection}`));
  const hasMaps = mapFiles.length > 0 && objections.length === 0;
  const dialect = isJarName(manifest.referee) ? 'codingame' : 'ringside';
  const game = describePack(manifest, { hash: hashOfPack(files), dialect, pictures, hasMaps });
  const maps = hasMaps ? readMaps(game, mapFiles, faults) : [];

  faults.during('house/', () => houseBotsAmong(filesUnder(files, 'house')));
  faults.during('starters/', () => startersAmong(filesUnder(files, 'starters')));
  if (!referee || faults.lines.length > 0) throw new InputError(faults.lines.join('\n'));
  return { game, files, referee, maps };
}

function fileAt(files: readonly BotFile[], wanted: string): BotFile {
  const file = files.find(({ path }) => path === wanted);
  if (file) return file;
  const nameOf = (path: string) => path.replace(/.*\//, '').toLowerCase();
  const similar = files.find(({ path }) => nameOf(path) === nameOf(wanted));
  const hint = similar ? ` Did you mean ${quoted(similar.path, 80)}?` : '';
  throw new InputError(`The pack has no file ${quoted(wanted, 80)}.${hint}`);
}

/** The referee is built with the pack's other files, but not with its bots unless it imports one. */
function refereeAmong(files: readonly BotFile[], { referee }: Manifest): BotSource {
  if (isJarName(referee)) return jarsAmong(files, referee);
  const inFolder = files.filter(({ path }) => path.startsWith(referee.replace(/\/?$/, '/')));
  const main = inFolder.length > 0 ? identifyBot(inFolder, 'referee').mainFile : referee;
  const file = fileAt(files, main);
  if (!isCodeFile(main) && !isExecutable(file.content))
    throw new InputError(`${quoted(main, 80)} is not in a language that Ringside runs.`);
  const topOf = (path: string) => path.replace(/\/.*/s, '');
  const used = new Set([topOf(main), ...referencesOf(file)]);
  const own = files.filter(
    ({ path }) => used.has(topOf(path)) || !notReferees.includes(topOf(path)),
  );
  const { language, mainFile } = identifyBot(own, 'referee', main);
  return { language, mainFile, files: own };
}

/** A CodinGame referee runs with every jar of the pack on its class path. */
function jarsAmong(files: readonly BotFile[], mainFile: string): BotSource {
  const jars = files.filter(({ path }) => isJarName(path));
  requireEngine(fileAt(files, mainFile), jars);
  return { language: 'java', mainFile, files: jars };
}

/** Those in `art/`, which a frame may name, and any other that `game.json` names. */
function picturesAmong(files: readonly BotFile[], manifest: Manifest, faults: Faults): BotFile[] {
  const pictures = new Set(files.filter(({ path }) => path.startsWith('art/') && isPicture(path)));
  const named = Object.entries(manifest.tiles ?? {}).map(([character, { image }]) => ({
    field: fieldName(['tiles', character, 'image']),
    path: image,
  }));
  for (const { field, path } of [...named, { field: 'cover', path: manifest.cover }]) {
    if (!path) continue;
    faults.during(`${manifestFile}: ${field}: `, () => {
      const file = fileAt(files, path);
      if (!isPicture(path)) throw new InputError(`${quoted(path, 80)} is not an SVG or PNG file.`);
      pictures.add(file);
    });
  }

  const { each, all } = pictureLimits;
  const tooLarge = [...pictures].filter(({ content }) => content.length > each);
  for (const { path } of tooLarge)
    faults.lines.push(`${path}: The picture is larger than the limit of ${each / megabyte} MB.`);
  if (tooLarge.length === 0 && sum([...pictures].map(({ content }) => content.length)) > all)
    faults.lines.push(`art/: Together, the pictures pass the limit of ${all / megabyte} MB.`);
  return [...pictures];
}

function isMapFile({ path }: BotFile): boolean {
  return (
    path.startsWith('maps/') &&
    !/\/readme[^/]*$|\.md$/i.test(path) &&
    !isPicture(path) &&
    !isCodeFile(path)
  );
}

function readMaps(game: Game, files: readonly BotFile[], faults: Faults): PackSource['maps'] {
  const format = mapFormatOf(game);
  const ordered = files.toSorted((one, other) => byName(one.path, other.path));
  const names = numberRepeats(ordered.map(({ path }) => mapTitle(path)));
  return ordered.flatMap(({ path, content }, index) => {
    const map = faults.during(`${path}: `, () => {
      if (content.length > limits.mapFileBytes)
        throw new InputError(`The map passes the limit of ${limits.mapFileBytes / megabyte} MB.`);
      const text = decodeText(content);
      if (text.includes('\0')) throw new InputError(notPlainText);
      return readPlayableMap(format, text);
    });
    return map ? { name: names[index] ?? path, text: map.text } : [];
  });
}
