import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { expect, test } from 'vitest';
import { Library } from '@main/store/library';
import { createLibrary } from '@main/store/migrations/001-library';
import { scratchFolder } from '../../support/scratch';
import { freshServices } from '../../support/services';

const identity = { game: 'scriptbot', author: 'A', name: 'bot' };
const source = (text: string) =>
  ({
    language: 'python3',
    mainFile: 'bot.py',
    files: [{ path: 'bot.py', content: Buffer.from(text) }],
  }) as const;

test('the same entry again is a new version, and the old one keeps its files', async () => {
  const { entries } = (await freshServices()).library;
  const saves = [
    entries.save(identity, source('one')),
    entries.save(identity, source('one')),
    entries.save(identity, source('two')),
    entries.save({ ...identity, author: 'B' }, source('two')),
  ];
  expect(saves.map(({ change }) => change)).toEqual([
    'new-entry',
    'unchanged',
    'new-version',
    'new-entry',
  ]);
  expect(entries.list().map(({ versionCount }) => versionCount)).toEqual([2, 1]);
  expect(entries.files(saves[0].entry.current.id)).toEqual(source('one').files);
});

test('an earlier version stays current until a new one is added', async () => {
  const { entries, trials } = (await freshServices()).library;
  const [first, second] = ['one', 'two'].map(
    (text) => entries.save(identity, source(text)).version,
  );
  const drop = (text: string) => entries.addTo(first.entryId, source(text));
  entries.makeCurrent(first.id);
  expect(entries.list()).toMatchObject([{ current: first, versionCount: 2 }]);
  expect(trials.states().map(({ versionId }) => versionId)).toEqual([first.id, second.id]);
  expect(drop('one')).toMatchObject({ change: 'unchanged', version: first });
  expect(drop('two')).toMatchObject({
    change: 'older-version',
    version: second,
    entry: { current: first },
  });
  expect(drop('three').entry).toMatchObject({ current: { number: 3 }, versionCount: 3 });

  entries.append(first.entryId, source('one'));
  entries.makeCurrent(first.id);
  expect(drop('one')).toMatchObject({ change: 'unchanged', version: first });
});

test('changing a map leaves its old version as it was', async () => {
  const { maps } = (await freshServices()).library;
  const map = { game: 'scriptbot', name: 'Mine', isBuiltIn: false };
  const [first, second] = [maps.save({ ...map, text: 'a\n' }), maps.save({ ...map, text: 'b\n' })];
  expect(maps.list().filter(({ name }) => name === 'Mine')).toEqual([second]);
  expect(maps.version(first.versionId).text).toBe('a\n');
});

test('a result whose replay cannot be saved is not saved either', async () => {
  const { entries, matches } = (await freshServices()).library;
  const player = { name: 'bot', rank: 1, score: 0, status: 'ok' as const, stats: {} };
  const match = {
    versionIds: [entries.save(identity, source('')).entry.current.id],
    mapVersionId: null,
    result: { game: 'scriptbot', seed: '1', turns: 1, players: [player] },
    packedReplay: null,
  };
  expect(() => matches.save(match)).toThrow(/NOT NULL/);
  expect(matches.list(null, 10)).toEqual([]);
});

test('a library from a newer release is refused untouched', () => {
  const file = join(scratchFolder(), 'library.sqlite');
  new Database(file).exec('PRAGMA user_version = 999').close();
  const before = readFileSync(file);
  expect(() => new Library(join(file, '..'))).toThrow(/newer Ringside/);
  expect(readFileSync(file)).toEqual(before);
});

test('a file that is not a library is refused untouched', () => {
  const text = 'These are my notes. '.repeat(20);
  const folder = scratchFolder({ 'library.sqlite': text });
  expect(() => new Library(folder)).toThrow(/not a Ringside library/);
  expect(readFileSync(join(folder, 'library.sqlite'), 'utf8')).toBe(text);
});

test('a library from before titles could be shared keeps its champions', () => {
  const folder = scratchFolder();
  new Database(join(folder, 'library.sqlite'))
    .exec(
      `${createLibrary}
      INSERT INTO entries VALUES (7, 'scriptbot', 'A', 'bot', '', 0, 0);
      INSERT INTO tournaments VALUES (1, 'Won', 'scriptbot', 'heats', 2, 0, 7, '{}');
      INSERT INTO tournaments VALUES (2, 'Paused', 'scriptbot', 'heats', 2, 0, NULL, '{}');
      PRAGMA user_version = 1`,
    )
    .close();
  const library = new Library(folder);
  const champions = library.tournaments.list().map((tournament) => tournament.champions);
  library.close();
  expect(champions).toEqual([[], [{ name: 'bot', author: 'A' }]]);
});
