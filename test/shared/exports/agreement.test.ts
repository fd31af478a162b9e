import { bracketSvg } from '@shared/exports/bracket-svg';
import { resultsOf } from '@shared/exports/results';
import { resultsJson } from '@shared/exports/results-json';
import { resultsMarkdown } from '@shared/exports/results-markdown';
import { resultsPage } from '@shared/exports/results-page';
import { cellValue, seatsSheet, standingsSheet, tableSheets } from '@shared/exports/sheets';
import { synchroDonjonRules } from '@shared/games/synchro-donjon';
import { tableScene } from '@shared/show/table-scene';
import { describe, expect, it } from 'vitest';
import { planFor } from '../../support/brackets';
import { PaperTournament } from '../../support/paper-tournament';

const exported = ({ plan, log }: PaperTournament) =>
  resultsOf({ name: 'Night', createdAt: 0, plan, log });
const pageOf = (paper: PaperTournament) => resultsPage(exported(paper), 'Today').source;
const leaderboard = () =>
  new PaperTournament(planFor('leaderboard', 3, 1, '1', synchroDonjonRules.game)).play();

describe.each(['round-robin', 'swiss'])('when the leader of a finished %s has left', (format) => {
  it.each([
    ['disqualified', 4, 'DQ', 'was disqualified'],
    ['withdrawn', 2, 'WD', 'withdrew'],
  ] as const)('every view shows it %s, in place %i', (exit, place, mark, words) => {
    const paper = new PaperTournament(planFor(format, 4)).play();
    paper.edit({ kind: 'exit', entrant: 1, exit, isRetroactive: false });
    const results = exported(paper);
    expect(paper.order.indexOf(1) + 1).toBe(place);

    const names = paper.order.map((id) => `Bot ${id}`);
    const [table] = tableSheets(results);
    for (const { rows } of [table!, standingsSheet(results)])
      expect(rows.map((row) => cellValue(row[1]!))).toEqual(names);
    expect(table!.rows[place - 1]!.at(-1)).toContain(words);

    const { standings, tables } = JSON.parse(resultsJson(results));
    for (const rows of [standings, tables[0].rows]) {
      expect(rows.map(({ entrant }) => entrant)).toEqual(paper.order);
      expect(rows[place - 1].exit).toBe(exit);
    }
    const { lines } = tableScene(paper.bracket, paper.bracket, paper.plan.tables[0]!.id, undefined);
    expect(lines.map(({ contestant }) => contestant.name)).toEqual(names);
    expect(lines[place - 1]).toMatchObject({ exit, isInQualifyingPlace: false });
    expect(bracketSvg(results, 'dark').svg.source).toContain(`>${mark} · `);
  });
});

it('puts everyone in a joint place on the podium, and nobody who is disqualified', () => {
  const podiumOf = (paper: PaperTournament) =>
    [...pageOf(paper).matchAll(/"eyebrow">([^<]+)<\/span><b dir="auto">([^<]+)/g)].map(
      ([, place, name]) => `${place} ${name}`,
    );
  expect(podiumOf(new PaperTournament(planFor('single', 8)).play())).toEqual([
    'Champion Bot 1',
    '2nd Bot 2',
    'Joint 3rd Bot 3',
    'Joint 3rd Bot 4',
  ]);
  const runs = leaderboard();
  runs.edit({ kind: 'exit', entrant: 1, exit: 'disqualified', isRetroactive: false });
  expect(podiumOf(runs)).toEqual(['Champion Bot 2', '2nd Bot 3']);
});

it.each([
  ['single', 'By the last round reached, then by the place in that round’s tie.'],
  ['groups', 'or in the group'],
  ['round-robin', 'Most points, then head-to-head'],
  ['series', 'Most wins, then sudden death'],
])('heads the standings of %s with what orders them', (format, words) => {
  expect(standingsSheet(exported(new PaperTournament(planFor(format, 4)))).note).toContain(words);
});

it('names a solo run after its entrant, and gives it no place', () => {
  const paper = leaderboard();
  const results = exported(paper);
  expect(pageOf(paper)).toContain('data-title="Bot 3 · Run 1');
  expect(resultsMarkdown(results)).toContain('| Bot 3 | 1 | map1 | Scored -3 |');
  for (const text of [pageOf(paper), resultsMarkdown(results)])
    expect(text).not.toMatch(/Entry \d|Match \d|1st/);
  const { heading, rows } = seatsSheet(results);
  expect(rows.map((row) => [row[heading.indexOf('Tie')], row[heading.indexOf('Rank')]])).toEqual([
    ['Bot 1', null],
    ['Bot 2', null],
    ['Bot 3', null],
  ]);
});
