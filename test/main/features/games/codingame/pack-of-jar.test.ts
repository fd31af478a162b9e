import { join } from 'node:path';
import { expect, it } from 'vitest';
import { signed64BitSeeds } from '@shared/games/seeds';
import { markdownOf } from '@main/features/games/codingame/statement';
import { packFromFiles } from '@main/features/games/pack-from-files';
import { readPack } from '@main/features/games/read-pack';
import { scratchFile, scratchFolder } from '../../../../support/scratch';
import { zipOf } from '../../../../support/zip';

const engine = { 'com/codingame/gameengine/core/RefereeMain.class': '' };
const game = { 'com/codingame/game/Referee.class': '' };
const [whole, thin] = await Promise.all([zipOf({ ...engine, ...game }), zipOf(game)]);

const template = `<!-- LEAGUES level1 level2 level3 -->
<h2><span>&nbsp;</span>Goal</h2>
<!-- BEGIN level2 level3 -->
<p>Dig.</p>
  <!-- BEGIN level1 -->
  <p>Walk.</p>
  <!-- END -->
<p>Deeply.</p>
<!-- END -->`;

const config = {
  'config/config.ini': '# Seats\r\ntitle = Deep Mine\r\nmin_players=2\r\nmax_players=4\r\n',
  'config/statement_en.html.tpl': template,
  'config/statement_fr.html.tpl': '<p>Creusez.</p>',
  'config/Boss.py': 'print("DIG")',
  'config/level1/Boss.py': 'print("WALK")',
  'config/level2/Boss.scala': 'object Player',
};

const read = (files: Record<string, string | Uint8Array>, name = 'mine') => {
  const inFolder = Object.entries(files).map(([path, content]) => [`${name}/${path}`, content]);
  return readPack(join(scratchFolder(Object.fromEntries(inFolder)), name));
};
const pathsOf = ({ files }) => files.map(({ path }) => path);
const rulesOf = ({ files }) => String(files.find(({ path }) => path === 'rules.md').content);

it('makes a pack of a jar and its config, which reads the same from its stored files', async () => {
  const pack = await read({ ...config, 'referee.jar': whole, 'starterAIs/a.js': 'console.log(1)' });
  expect(pack.game).toMatchObject({
    id: 'mine',
    name: 'Deep Mine',
    seats: { min: 2, max: 4 },
    seeds: signed64BitSeeds,
    settings: [{ key: 'league', min: 1, max: 3, standard: 3 }],
    pack: { dialect: 'codingame' },
  });
  expect(pathsOf(pack).slice(2)).toEqual([
    'referee.jar',
    'house/Boss.py',
    'house/League 1 Boss.py',
    'starters/a.js',
  ]);
  expect(pack.notes).toEqual(['Ringside does not run the language of config/level2/Boss.scala.']);
  expect(rulesOf(pack).split(/\n+/).slice(2, -1)).toEqual([
    '## Leagues 2 and 3',
    '### Goal',
    'Dig.',
    'Deeply.',
    '## League 1',
    '### Goal',
    'Walk.',
  ]);
  expect(packFromFiles(pack.files).game).toEqual(pack.game);
});

it('finds the config inside a jar, and a league’s own statement and seats', async () => {
  const jar = await zipOf({
    ...engine,
    'config/config.ini': 'title=Deep Mine\nmin_players=2\nmax_players=2',
    'config/statement_en.html': 'Walk.',
    'config/level2/config.ini': 'max_players=3',
    'config/level2/statement_en.html': 'Dig.',
  });
  const pack = await readPack(scratchFile('referee.jar', jar));
  expect(pack).toMatchObject({ game: { id: 'deep-mine', seats: { min: 2, max: 3 } }, notes: [] });
  expect(rulesOf(pack)).toBe('# Deep Mine\n\n## League 2\n\nDig.\n\n## League 1\n\nWalk.\n');
});

it.each([
  [{ 'level3/Boss.py': 'print(3)' }, ['Boss', 'League 2 Boss', 'League 1 Boss']],
  [{ 'level3/Boss.scala': 'object Player' }, ['League 2 Boss', 'League 1 Boss']],
  [{ 'level3/Boss.py': 'redacted\n' }, ['Boss', 'League 1 Boss']],
  [{ 'level2/Boss.py': 'print(1)', 'level3/Boss.py': 'print(1)' }, ['Boss', 'Default Boss']],
])('names each boss after the highest league that it plays in: %j', async (more, names) => {
  const files = { 'Boss.py': 'print(0)', 'level1/Boss.py': 'print(1)', ...more };
  const inConfig = Object.entries(files).map(([path, text]) => [`config/${path}`, text]);
  const pack = await read({ ...Object.fromEntries(inConfig), 'referee.jar': whole });
  const house = pathsOf(pack).filter((path) => path.startsWith('house/'));
  expect(house).toEqual(names.map((name) => `house/${name}.py`));
});

it.each([
  ['config/level4/welcome_en.html', 'Welcome!', 4],
  ['config/level5/stub.txt', 'read turn:int', 5],
  ['config/statement_fr.html.tpl', '<!-- LEAGUES level0 level4 level99999999999 -->', 4],
])('finds the highest league with %s', async (path, text, max) => {
  const pack = await read({ ...config, 'referee.jar': whole, [path]: text });
  expect(pack.game.settings).toMatchObject([{ key: 'league', max, standard: max }]);
});

it.each([
  ['spring-2021-1.0-SNAPSHOT.jar', 'spring-2021', 'Spring 2021'],
  ['FallChallenge2020.JAR', 'fallchallenge2020', 'Fall Challenge 2020'],
  ['spider-attack.jar', 'spider-attack-codingame', 'Spider Attack'],
])('says what it assumes of a bare %s', async (file, id, name) => {
  const pack = await readPack(scratchFile(file, whole));
  expect(pack.game).toMatchObject({ id, name, seats: { min: 2, max: 2 } });
  expect(pack.notes.join(' ')).toMatch(/taken to have 2.*league 1 is played/);
  expect(rulesOf(pack)).toContain(pack.notes[0]);
});

it('takes the whole jar from target/, the engine from lib/, and a jar that game.json names', async () => {
  const built = await read({ ...config, 'target/a.jar': whole, 'target/original-a.jar': thin });
  expect(pathsOf(built.referee)).toEqual(['a.jar']);
  const apart = await read({ 'a.jar': thin, 'lib/core.jar': await zipOf(engine) });
  expect(pathsOf(apart.referee)).toEqual(['a.jar', 'lib/core.jar']);
  const manifest = { id: 'own', name: 'Own', seats: 3, referee: 'a.jar' };
  const named = await read({ 'a.jar': whole, 'game.json': JSON.stringify(manifest) });
  expect(named.game).toMatchObject({ id: 'own', settings: [{ key: 'league', standard: 1 }] });
});

it.each([
  [{ 'a.jar': thin }, '"a.jar" has the game, but not CodinGame’s engine'],
  [{ 'a.jar': 'text' }, '"a.jar" is not a CodinGame referee'],
  [{ 'a.jar': whole, 'b.jar': whole }, 'a.jar and b.jar are both referees'],
  [config, 'a CodinGame project with no jar'],
  [{ 'a.jar': whole, 'config/config.ini': 'max_players=9' }, 'max_players must be a whole number'],
  [{ 'a.jar': whole, 'config/config.ini': 'min_players=3\nmax_players=2' }, 'must not be more'],
  [{ 'a.jar': whole, 'config/config.ini': 'min_players=1\nmax_players=1' }, 'a solo game'],
])('refuses folder %#', async (files, message) => {
  await expect(read(files)).rejects.toThrow(message);
});

it('keeps a statement’s words, commands and tables, and nothing that would load or run', () => {
  const html = `<script>go()</script><img src="//example.com/a.png">
    <div class="title">Output</div><action>MOVE a_b</action> to &lt;x&gt;
    <table><tr><td>Cost</td></tr><tr><td><p>1</p></td><td>2</td></tr></table>`;
  expect(markdownOf(html, 2)).toBe(
    '### Output\n\n`MOVE a_b` to \\<x>\n\n| Cost |  |\n| --- | --- |\n| 1 | 2 |',
  );
});
