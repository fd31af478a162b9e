import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parseSettings } from '@shared/games/settings';
import { InputError } from '@shared/input-error';
import { megabyte } from '@shared/limits';
import { houseBotsAmong } from '@main/features/entries/house-bots';
import { startersAmong } from '@main/features/entries/starters';
import { packFromFiles } from '@main/features/games/pack-from-files';
import { readPack } from '@main/features/games/read-pack';
import type { BotFile } from '@main/files/bot-source';
import {
  botSaying,
  packFiles,
  tallyHouse,
  tallyManifest,
  tallyMap,
  tallyTiles,
  writePack,
} from '../../../support/packs';
import { scratchFile, scratchFolder } from '../../../support/scratch';
import { zipOf } from '../../../support/zip';

const asFiles = (files: Record<string, string | Uint8Array>): BotFile[] =>
  Object.entries(files).map(([path, content]) => ({ path, content: Buffer.from(content) }));
const read = (fields = {}, files = {}) => packFromFiles(asFiles(packFiles(fields, files)));
const pathsOf = ({ files }: { files: readonly BotFile[] }) => files.map(({ path }) => path);

it('reads one version from a folder, its game.json and a wrapped, cluttered zip', async () => {
  const folder = writePack({}, { ...tallyHouse, '.git/HEAD': 'x', '__pycache__/a.pyc': 'x' });
  const wrapped = Object.entries(packFiles({}, tallyHouse)).flatMap(([path, content]) => [
    [`tally-main/${path}`, content],
    [`__MACOSX/tally-main/._${path}`, 'x'],
  ]);
  const zip = scratchFile('tally.zip', await zipOf(Object.fromEntries(wrapped)));
  const { game } = await readPack(folder);
  expect(game).toMatchObject({ id: 'tally', maps: null, protocol: { timeLimitMs: 1000 } });
  expect((await readPack(join(folder, 'game.json'))).game).toEqual(game);
  expect((await readPack(zip)).game).toEqual(game);
  expect((await readPack(writePack())).game.pack!.hash).not.toBe(game.pack!.hash);
});

it('says why a path is not a pack', async () => {
  const folder = scratchFolder({ 'a/game.json': '{}', 'b/game.json.txt': '{}', 'c.zip': 'x' });
  await expect(readPack(folder)).rejects.toThrow('Choose the folder a inside it.');
  await expect(readPack(join(folder, 'b'))).rejects.toThrow('Rename game.json.txt to game.json.');
  await expect(readPack(join(folder, 'c.zip'))).rejects.toThrow('c.zip: This zip cannot be');
  await expect(readPack(join(folder, 'd'))).rejects.toThrow('d: There is no such file or folder.');
});

it('reads files as Windows saves them', () => {
  const manifest = { ...tallyManifest, referee: '.\\referee.js', tiles: tallyTiles };
  const saved = (text: string) => `\ufeff${text.replaceAll('\n', '\r\n')}`;
  const files = {
    'game.json': saved(JSON.stringify(manifest, null, 2)),
    'maps/a.txt': saved(tallyMap),
  };
  expect(read({}, files).maps).toEqual([{ name: 'A', text: tallyMap }]);
});

it('keeps a name on one line', () => {
  expect(read({ name: 'Gold\r\nRush\0' }).game.name).toBe('Gold Rush');
});

it('builds the referee with its own files, and with no bot that it does not import', () => {
  const files = { ...tallyHouse, 'lib/rules.js': '', 'starters/starter.js': botSaying(0) };
  expect(pathsOf(read({}, files).referee)).toEqual(['game.json', 'referee.js', 'lib/rules.js']);
  const importing = read({}, { ...files, 'referee.js': "require('./house/low.js');" });
  expect(pathsOf(importing.referee)).toContain('house/low.js');
});

it('takes negative settings, and words that objects have already', () => {
  const settings = [
    { key: 'wind', default: -2, min: -5, max: 5 },
    { key: 'constructor', default: 1 },
  ];
  const { game } = read({ id: 'constructor', seats: 2, settings, unknown: true, summary: null });
  expect(game.seats).toEqual({ min: 2, max: 2 });
  expect(parseSettings(game.settings, {})).toEqual({ wind: -2, constructor: 1 });
  expect(parseSettings(game.settings, { wind: '-5' }).wind).toBe(-5);
  expect(() => parseSettings(game.settings, { wind: '-6' })).toThrow('from -5 to 5');
});

it('finds a bot for each file or folder, and gives each its helpers', () => {
  const house = houseBotsAmong(
    asFiles({
      'README.md': 'Our bots',
      'common.py': 'def best(): return 1',
      'greedy.py': 'import random\nfrom common import best\nprint(input())',
      'random.py': 'print(input())',
      'smart/main.js': "require('./search.js');",
      'smart/search.js': '',
    }),
  );
  expect(house.map(({ name, source }) => [name, pathsOf(source)])).toEqual([
    ['greedy', ['greedy.py', 'common.py']],
    ['random', ['random.py']],
    ['smart', ['main.js', 'search.js']],
  ]);
  const starters = startersAmong(
    asFiles({ 'bot.py': 'print(input())', 'js/bot.js': botSaying(0) }),
  );
  expect(starters.map(({ language }) => language)).toEqual(['javascript', 'python3']);
});

describe('a bad pack', () => {
  const onMaps = { 'maps/a.txt': tallyMap };
  const twice = [...tallyManifest.settings, ...tallyManifest.settings];
  it.each([
    [{ id: undefined }, {}, 'game.json: id: This field is missing.'],
    [{ id: 'Scriptbot' }, {}, 'game.json: id: "Scriptbot" is the id of a built-in game.'],
    [{ id: '__proto__' }, {}, 'game.json: id: This field must be up to 64 letters'],
    [
      { seats: { min: 2, max: 9 } },
      {},
      'seats.max: This field must be a whole number from 1 to 8, not 9.',
    ],
    [{ seats: { min: 3, max: 2 } }, {}, 'seats: "min" must not be more than "max".'],
    [{ referee: '../referee.js' }, {}, 'referee: This field must be a path inside'],
    [{ referee: '/referee.js' }, {}, 'referee: This field must be a path inside'],
    [{ referee: 'Referee.js' }, {}, 'no file "Referee.js". Did you mean "referee.js"?'],
    [{ referee: 'rules.md' }, { 'rules.md': 'x' }, 'is not in a language that Ringside runs'],
    [
      { settings: [{ key: 'a', default: 0.5 }] },
      {},
      'settings[0].default: This field must be a whole number',
    ],
    [
      { settings: [{ key: 'a', default: 9, max: 5 }] },
      {},
      'The default must be from 0 to 5, not 9.',
    ],
    [{ settings: twice }, {}, 'settings[1].key: An earlier setting has the key "turns".'],
    [{ tiles: { ab: {} } }, {}, 'tiles.ab: A tile must be one character.'],
    [{ tiles: { '#': { image: 'art/a.svg' } } }, {}, 'tiles["#"].image: The pack has no file'],
    [{ tiles: { '#': {} } }, onMaps, 'tiles: Exactly one tile must have "blank": true, not 0.'],
    [{ tiles: { '.': { blank: true }, A: { start: 1 } } }, onMaps, 'Seats are counted from 0.'],
    [{}, { 'game.json': '{"id": "a",}' }, 'game.json: The file is not valid JSON.'],
    [{}, { 'game.json': '[]' }, 'game.json: The file must hold one JSON object'],
    [{}, { 'art/a.png': new Uint8Array(3 * megabyte) }, 'art/a.png: The picture is larger than'],
    [
      {},
      { 'house/house.json': '[{"name":"A","files":["a.js"]}]' },
      'house/house.json: A: There is no file',
    ],
  ])('is refused by file and field: %j', (fields, files, message) => {
    expect(() => read(fields, files)).toThrow(message);
  });

  it('has all its faults named at once', () => {
    expect(() => read({ name: 7, timeLimitMs: 0 })).toThrow(/name: .*\n.*timeLimitMs: /);
    const files = { 'maps/a.txt': '#####\n#1?2#\n#####\n' };
    expect(() => read({ referee: 'none.py', tiles: tallyTiles }, files)).toThrow(
      /referee: .*\nmaps\/a.txt: Line 2, column 3/,
    );
  });
});

it('makes a description or an input error of any change to game.json', () => {
  const whole = { ...tallyManifest, timeLimitMs: 9, tiles: tallyTiles, vocabulary: { stats: {} } };
  const placesIn = (value: unknown): string[][] =>
    value && typeof value === 'object'
      ? Object.entries(value).flatMap(([key, inner]) => [
          [key],
          ...placesIn(inner).map((steps) => [key, ...steps]),
        ])
      : [];
  const values = fc.oneof(
    fc.jsonValue({ maxDepth: 2 }),
    fc.integer({ min: -2, max: 9 }),
    fc.constantFrom(undefined, '', '.', '/', '__proto__', 'maps', 'game.json', '\ud800', 1e308),
  );
  const changes = fc.array(fc.tuple(fc.constantFrom(...placesIn(whole)), values), { maxLength: 3 });
  const outcomeOf = (manifest: object) => {
    try {
      const { game } = read({}, { 'game.json': JSON.stringify(manifest), 'maps/a.txt': tallyMap });
      parseSettings(game.settings, {});
      return game.seats.min <= game.seats.max ? 'read' : 'impossible seats';
    } catch (error) {
      return error instanceof InputError ? error.message : error;
    }
  };
  fc.assert(
    fc.property(changes, (edits) => {
      const manifest = structuredClone(whole);
      for (const [steps, value] of edits) {
        const owner = steps
          .slice(0, -1)
          .reduce((inner, key) => Object(inner[key]), Object(manifest));
        Reflect.set(owner, steps.at(-1)!, structuredClone(value));
      }
      expect(outcomeOf(manifest)).toMatch(/^(read$|game\.json: \w|maps\/a\.txt: )/);
    }),
    { seed: 15, numRuns: 600 },
  );
});
