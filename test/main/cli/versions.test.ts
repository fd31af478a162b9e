import { expect, onTestFinished, test } from 'vitest';
import { makeVersionCurrent } from '@main/features/entries/change-version';
import { Library } from '@main/store/library';
import { commandLine } from '../../support/cli';

const game = ['--game', 'scriptbot'];
const terms = [...game, '--set', 'rounds=1', '--seed', '7'];
const idler = (mark: string) => `console.log('PASS'); // ${mark}`;

/** Ana's `bot` has two versions, and the first is labelled. Ben and Cy each have a `twin`. */
function club(files: Record<string, string> = {}) {
  const cli = commandLine(files);
  const library = new Library(cli.data);
  onTestFinished(() => library.close());
  const save = (author: string, name: string, mark: string) => {
    const files = [{ path: 'bot.js', content: Buffer.from(idler(mark)) }];
    const source = { language: 'javascript', mainFile: 'bot.js', files } as const;
    return library.entries.save({ game: 'scriptbot', author, name }, source).version;
  };
  const [first, second] = [save('Ana', 'bot', '1'), save('Ana', 'bot', '2')];
  const [ben, cy] = [save('Ben', 'twin', 'b'), save('Cy', 'twin', 'c')];
  library.entries.describe(first.id, { label: 'first', note: '' });
  const seated = (id: number) => library.matches.get(id).seats.map(({ versionId }) => versionId);
  return { ...cli, library, first, second, ben, cy, seated };
}

test('a version is made current by its label, plays by its name, and is listed', async () => {
  const { json, library, first, second, ben } = club();
  expect(await json('entry', 'bot@FIRST', '--note', 'Safe.', '--current')).toMatchObject({
    currentVersion: 1,
    versions: [
      { number: 1, label: 'first', note: 'Safe.' },
      { number: 2, label: '' },
    ],
  });
  await json('tournament', ...terms, '--format', 'heats', 'bot', 'Ben/twin');
  const night = library.tournaments.get(1);
  expect(night.plan.entrants.map(({ versionId }) => versionId)).toEqual([first.id, ben.id]);
  makeVersionCurrent(library, second.id);
  expect(library.tournaments.get(1)).toEqual(night);

  library.shows.setUnderWay(1, true);
  const [entries, tournaments, maps] = await Promise.all(
    ['entries', 'tournaments', 'maps'].map((subject) => json('list', subject, ...game)),
  );
  expect(entries.entries).toMatchObject([
    { bot: 'bot', author: 'Ana', currentVersion: 2, versions: { length: 2 } },
    { bot: 'Ben/twin' },
    { bot: 'Cy/twin' },
  ]);
  expect(tournaments.tournaments).toMatchObject([{ id: 1, isShowUnderWay: true, champions: [] }]);
  expect(maps.maps.map(({ name }) => name)).toEqual(
    library.maps.builtIn(library.games.get('scriptbot')).map(({ name }) => name),
  );
});

test('two versions meet under their numbers, and a path comes before a name', async () => {
  const { json, library, first, second, seated } = club({ 'twin/mine.js': idler('path') });
  const { players } = await json('match', ...terms, 'bot', 'bot@1', 'twin');
  expect(players.map(({ name }) => name)).toEqual(['bot v2', 'bot v1', 'twin']);
  const fromPath = library.entries.list().at(-1)!;
  expect(fromPath).toMatchObject({ author: '', current: { mainFile: 'mine.js' } });
  expect(seated(1)).toEqual([second.id, first.id, fromPath.current.id]);
  expect(library.entries.get(first.entryId).current).toEqual(second);
});

test('each name that is unclear or unknown is reported, and nothing is played', async () => {
  const { run, library } = club();
  const { exitCode, stderr } = await run('match', ...terms, 'twin', 'bot@3', 'nobody');
  expect(exitCode).toBe(2);
  expect(stderr.split('\n')).toEqual([
    'twin: The library has 2 bots with this name. Write "Ben/twin" or "Cy/twin".',
    'bot@3: bot has no such version. It has v1 “first” and v2.',
    expect.stringMatching(/^nobody: There is no such file or folder, no .* entry has this name/),
  ]);
  expect(library.matches.list(null, 1)).toEqual([]);
});

test('a grading takes its reference, a late bot and new files from the library', async () => {
  const { run, library, first, second, ben } = club({ 'class/dee.js': idler('d') });
  const begin = [...terms, '--entries', 'class', '--map', 'map1', '--reference', 'Ben/twin'];
  const grade = (...args: string[]) => run('grade', ...args);
  const graded = () => library.gradings.get(1).groups[1]?.versionId;
  await grade(...begin);
  expect(library.gradings.get(1).reference.versionId).toBe(ben.id);
  const { stdout } = await grade('--late', 'bot@first');
  expect(graded()).toBe(first.id);
  expect(stdout).toContain('The graded files are version 1 “first” of this entry.');
  const refused = await grade('--redo', 'dee', '--with', 'bot');
  expect([refused.exitCode, refused.stderr]).toEqual([2, expect.stringContaining('not of "dee"')]);
  await grade('--redo', 'Ana', '--with', 'bot@2');
  expect([graded(), library.entries.get(first.entryId).versionCount]).toEqual([second.id, 2]);
});
