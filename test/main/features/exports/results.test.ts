import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import Papa from 'papaparse';
import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import Markdown from 'react-markdown';
import remarkGfm from 'remark-gfm';
import { describe, expect, it } from 'vitest';
import { bracketSvg } from '@shared/exports/bracket-svg';
import { fileNameFor } from '@shared/exports/kinds';
import { resultsOf } from '@shared/exports/results';
import { resultsPage } from '@shared/exports/results-page';
import { resultsMarkdown } from '@shared/exports/results-markdown';
import { csvOf } from '@main/files/csv';
import { planFor } from '../../../support/brackets';
import { commandLine } from '../../../support/cli';
import { shortTournament } from '../../../support/short-tournament';
import { hostileNames } from '../../../support/hostile-names';
import { PaperTournament } from '../../../support/paper-tournament';
import { freshServices } from '../../../support/services';

const tagsIn = (html: string) => new Set(html.match(/(?<=<)\w+/g));

it('keeps hostile names as text in every export', async () => {
  const cup = shortTournament(await freshServices(), hostileNames, 'heats');
  await cup.play();
  const read = async (kind: string) => readFileSync(await cup.save(kind, 'out'), 'utf8');

  const { standings, matches } = JSON.parse(await read('json'));
  expect(standings.map(({ name }) => name).sort()).toEqual(hostileNames.toSorted());

  const csv = await read('standings');
  expect(csv).toMatch(/^\ufeff"Rank","Name"/);
  const rowsOf = (text: string) =>
    Papa.parse<Record<string, string>>(text, { header: true, skipEmptyLines: true }).data;
  expect(
    rowsOf(csv)
      .map(({ Name }) => Name!)
      .sort(),
  ).toEqual(
    hostileNames
      .with(1, "'=1+1")
      .with(2, "' @SUM(A1) -2")
      .with(4, 'bell\ufffd null\ufffd flip\ufffd')
      .sort(),
  );
  expect(rowsOf(await read('matches'))).toHaveLength(
    matches.flatMap(({ players }) => players).length,
  );

  const rendered = renderToStaticMarkup(
    createElement(Markdown, { remarkPlugins: [remarkGfm] }, await read('markdown')),
  );
  expect(tagsIn(rendered)).toEqual(
    new Set(['h1', 'h2', 'p', 'table', 'thead', 'tbody', 'tr', 'th', 'td']),
  );
  expect(rendered).toContain(
    '<td>a|b \\| &quot;c&quot;, &#x27;d&#x27; &amp; &lt;img src=x onerror=alert(1)&gt;</td>',
  );

  const [svg, page] = [await read('svg'), await read('page')];
  const body = page.slice(page.indexOf('<body>'), page.indexOf('<script type'));
  for (const text of [svg, body]) {
    expect(text).not.toMatch(/<script|<img|\u202e|(?!\n)\p{Cc}/u);
    expect(text).toContain(hostileNames[6]);
  }
  const replays = page.match(/(?<=id="replay-\d+">)[^<]+/g)!;
  expect(replays).toHaveLength(matches.length);
  for (const replay of replays)
    expect(gunzipSync(Buffer.from(replay, 'base64')).toString()).not.toContain('secret log');
});

it('writes numbers to CSV as numbers, and defuses a formula that runs over a line', () => {
  expect(csvOf(['a', 'b', 'c'], [[-3, '=1\n+1', null]])).toBe(
    '\ufeff"a","b","c"\r\n-3,"\'=1\n+1",\r\n',
  );
});

it('writes a negative seed to CSV with every digit, and a name that looks like one as text', async () => {
  const cup = shortTournament(await freshServices(), ['-5', 'b'], 'round-robin');
  await cup.play();
  const { seed } = cup.bracket().ties[0]!.matches[0]!.fixture;
  const csv = readFileSync(await cup.save('matches', 'out'), 'utf8');
  expect(csv).toContain(`,${seed},`);
  expect(csv).toContain(`,"'-5",`);
  expect(csvOf(['Seed'], [[-9223372036854775807n]])).toContain('\n-9223372036854775807\r');
});

it.each([
  ['../../etc: "night"?', 'etc night.svg'],
  ['CON', 'Tournament.svg'],
  ['🤖'.repeat(80), `${'🤖'.repeat(50)}.svg`],
])('offers %j a usable file name', (name, fileName) => {
  expect(fileNameFor(name, 'svg')).toBe(fileName);
});

describe.each(['heats', 'single', 'double', 'round-robin', 'swiss', 'groups'])('%s', (format) => {
  it('is drawn and written out before and after it is played', () => {
    const plan = planFor(format, 19);
    for (const log of [[], new PaperTournament(plan).play().log]) {
      const cup = resultsOf({ name: 'Night', createdAt: 0, plan, log });
      const texts = [
        bracketSvg(cup, 'light').svg.source,
        resultsPage(cup, 'Today').source,
        resultsMarkdown(cup),
      ];
      for (const text of texts) {
        expect(text).not.toMatch(/undefined|NaN|\[object/);
        expect(text).toContain(log.length > 0 ? 'Champion' : 'Not finished');
        for (const { name } of plan.entrants) expect(text).toContain(name);
      }
    }
  });
});

it('exports and imports from the command line', async () => {
  const bot = "console.log('PASS');";
  const { run, json } = commandLine({ 'a.js': bot, 'b.js': bot });
  const refusal = async (...args: string[]) => {
    const { exitCode, stderr } = await run(...args);
    expect(exitCode).toBe(2);
    return stderr;
  };
  expect(await refusal('export', 'night.csv')).toContain('no tournament to export');
  const played = await json(
    'tournament',
    '--game',
    'scriptbot',
    '--format',
    'single',
    '--set',
    'rounds=1',
    'a.js',
    'b.js',
  );
  expect((await run('export', 'Night.RINGSIDE')).exitCode).toBe(0);
  expect(await json('import', '--data', 'other', 'Night.RINGSIDE')).toMatchObject({
    id: 1,
    isNew: true,
  });
  expect(await json('tournament', '--resume', '--data', 'other')).toEqual(played);

  expect(await refusal('export', 'night.png')).toContain('Only the window');
  expect(await refusal('export', 'night.txt')).toContain('must end in .html');
  expect(await refusal('export', '--tournament', '7', 'night.md')).toContain('no tournament 7');
  expect(await refusal('export', 'nowhere/night.md')).toContain(
    'nowhere/night.md: There is no such',
  );
  expect(await refusal('import', 'a.js')).toContain('a.js: This is not a Ringside tournament');
});
