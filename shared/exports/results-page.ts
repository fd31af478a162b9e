import { valueFor } from '../collections';
import { type Entrant, isPlayedAlone } from '../tournament/plan';
import { titleOf } from '../tournament/standings';
import type { TieState } from '../tournament/tie-state';
import { ordinal } from '../words';
import { linkedBracketSvg } from './bracket-svg';
import { avatarId } from './bracket-svg/cards';
import { type Markup, markup, type Part } from './markup';
import {
  subtitleOf,
  describeOutcome,
  type Results,
  type ExportedMatch,
  remarksOn,
} from './results';
import {
  type Cell,
  isFigureColumn,
  reportSheets,
  type Sheet,
  standingsSheet,
  tableSheets,
} from './sheets';

const longestUnwrapped = 24;

interface Section {
  readonly title: string;
  readonly content: Part;
}

/** The id of the element that holds a match's replay. */
export function replayId({ played }: ExportedMatch): string {
  return `replay-${played.matchId}`;
}

/** The body of a tournament's web page. All of it can be read without a script, but for the replays. */
export function resultsPage(results: Results, date: string): Markup {
  const matchesByTie = Map.groupBy(results.matches, ({ state }) => state);
  const anchors = new Map(
    [...matchesByTie.keys()].map((state, index) => [state, `tie-${index + 1}`]),
  );
  const diagram = linkedBracketSvg(results, (state) =>
    anchors.has(state) ? `#${anchors.get(state)}` : null,
  );
  const rounds = [...Map.groupBy(matchesByTie.keys(), ({ round }) => round)].map(
    ([round, ties]) => markup`<h3 dir="auto">${round.name}</h3>
      <div class="ties">${ties.map((state) => tiePanel(results, state, valueFor(matchesByTie, state), valueFor(anchors, state)))}</div>`,
  );
  const tables = tableSheets(results).map(
    (sheet) => markup`<h3 dir="auto">${sheet.title}</h3>${tableOf(sheet)}`,
  );
  const sectionOf = (sheet: Sheet) => ({ title: sheet.title, content: tableOf(sheet) });
  const sections: Section[] = [
    {
      title: isPlayedAlone(results.bracket.plan) ? 'Leaderboard' : 'Bracket',
      content: markup`<div class="panel diagram" tabindex="0">${diagram.svg}</div>`,
    },
    sectionOf(standingsSheet(results)),
    ...(tables.length > 0 ? [{ title: 'Tables', content: tables }] : []),
    ...(rounds.length > 0 ? [{ title: 'Matches', content: rounds }] : []),
    ...reportSheets(results).map(sectionOf),
  ];
  const idOf = ({ title }: Section) => title.toLowerCase().replaceAll(' ', '-');
  return markup`<header>
      <div>
        <p class="eyebrow">${date}</p>
        <h1><bdi>${results.name}</bdi></h1>
        <p class="note">${subtitleOf(results)}</p>
      </div>
      ${podium(results)}
    </header>
    <nav>${sections.map((section) => markup`<a href="#${idOf(section)}">${section.title}</a>`)}</nav>
    <main>
      <noscript><p class="note">Replays need JavaScript. Everything else is here.</p></noscript>
      ${sections.map((section) => markup`<section id="${idOf(section)}"><h2>${section.title}</h2>${section.content}</section>`)}
    </main>
    <footer>Made with Ringside. This page needs no network.</footer>`;
}

function podium(results: Results): Markup {
  if (!results.bracket.isFinished) return markup`<p class="note">${describeOutcome(results)}</p>`;
  const steps = results.standings.slice(0, 3).map(({ entrant, rank }, index) => {
    const isShared = results.standings.some((other, at) => at !== index && other.rank === rank);
    const place =
      rank === 1 ? titleOf(results.champions) : `${isShared ? 'Joint ' : ''}${ordinal(rank)}`;
    return markup`<li class="${rank === 1 ? 'champion' : ''}">${avatar(entrant)}
      <span class="eyebrow">${place}</span><b dir="auto">${entrant.name}</b><span class="note" dir="auto">${entrant.author}</span></li>`;
  });
  return markup`<ol class="podium">${steps}</ol>`;
}

function avatar(entrant: Entrant): Markup {
  return markup`<svg class="avatar" aria-hidden="true"><use href="#${avatarId(entrant)}"/></svg>`;
}

function competitor(entrant: Entrant): Markup {
  return markup`<span class="competitor">${avatar(entrant)}<bdi>${entrant.name}</bdi></span>`;
}

/** Only a column of sentences wraps, so that a record such as 1–0–2 stays on one line. */
function kindOf(sheet: Sheet, column: number): string {
  if (isFigureColumn(sheet, column)) return 'figure';
  const isLong = (cell: Cell | undefined) =>
    typeof cell === 'string' && cell.length > longestUnwrapped;
  return sheet.rows.some((row) => isLong(row[column])) ? 'prose' : '';
}

function tableOf(sheet: Sheet): Markup {
  const kinds = sheet.heading.map((_, column) => kindOf(sheet, column));
  const contentOf = (cell: Cell) =>
    cell !== null && typeof cell === 'object' ? competitor(cell) : markup`<bdi>${cell}</bdi>`;
  const cellsOf = (row: readonly Cell[]) =>
    row.map((cell, column) => markup`<td class="${kinds[column] ?? ''}">${contentOf(cell)}</td>`);
  const heading = sheet.heading.map(
    (text, column) =>
      markup`<th scope="col" class="${kinds[column] ?? ''}"><bdi>${text}</bdi></th>`,
  );
  return markup`${sheet.note !== null && markup`<p class="note">${sheet.note}</p>`}
    <div class="panel" tabindex="0"><table><thead><tr>${heading}</tr></thead>
    <tbody>${sheet.rows.map((row) => markup`<tr>${cellsOf(row)}</tr>`)}</tbody></table></div>`;
}

function tiePanel(
  { bracket }: Results,
  state: TieState,
  matches: ExportedMatch[],
  anchor: string,
): Markup {
  const places = (state.places ?? []).map(
    ({ entrant, rank, reason }) =>
      markup`<li class="${rank <= Math.max(state.tie.advance, 1) ? 'through' : ''}">${competitor(valueFor(bracket.entrants, entrant))}<span class="note">${reason}</span></li>`,
  );
  return markup`<article class="panel tie" id="${anchor}">
    <h4 class="eyebrow"><bdi>${state.tie.name}</bdi></h4>
    <ol>${places}</ol>${matches.map(matchRow)}</article>`;
}

function matchRow(match: ExportedMatch): Markup {
  const { state, fixture, mapName, lines } = match;
  const title = [`Match ${fixture.number}`, ...(mapName === null ? [] : [mapName])].join(' · ');
  const remarks = remarksOn(match).join(' · ');
  const scores = lines
    .toSorted((first, second) => first.rank - second.rank)
    .map(
      ({ entrant, score, status }) =>
        markup`<span><bdi>${entrant.name}</bdi> <b>${score}</b>${status !== 'ok' && ` (${status})`}</span> `,
    );
  return markup`<div class="match"><div>
      <p>${title} ${remarks && markup`<em>${remarks}</em>`}</p><p class="note scores">${scores}</p></div>
    <button type="button" data-replay="${replayId(match)}" data-title="${state.tie.name} · ${title}" data-remarks="${remarks}" aria-label="Watch ${state.tie.name}, match ${fixture.number}">Watch</button></div>`;
}
