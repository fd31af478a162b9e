import { valueFor } from '../collections';
import type { Chapter, Moment, Story } from '../story/story';
import type { Bracket } from '../tournament/bracket';
import { describeDeciders } from '../tournament/deciders';
import { resultIn } from '../tournament/diagram/slot-result';
import { type Entrant, isPlayedAlone } from '../tournament/plan';
import { podiumOf, titleOf } from '../tournament/standings';
import type { TieState } from '../tournament/tie-state';
import { matchTitle, matchWord, tieTitle } from '../tournament/titles';
import { capitalised, ordinal, shortened } from '../words';
import { avatarDefinitions, linkedBracketSvg } from './bracket-svg';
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
export function replayId({ matchId }: { readonly matchId: number }): string {
  return `replay-${matchId}`;
}

/** The body of a tournament's web page. All of it can be read without a script, but for the replays. */
export function resultsPage(results: Results, date: string, story: Story = []): Markup {
  const matchesByTie = Map.groupBy(results.matches, ({ state }) => state);
  const anchors = new Map(
    [...matchesByTie.keys()].map((state, index) => [state, `tie-${index + 1}`]),
  );
  const isAlone = isPlayedAlone(results.bracket.plan);
  const linkTo = (state: TieState) => (anchors.has(state) ? `#${anchors.get(state)}` : null);
  const rounds = [...Map.groupBy(matchesByTie.keys(), ({ round }) => round)].map(
    ([round, ties]) => markup`${!isAlone && markup`<h3 dir="auto">${round.name}</h3>`}
      <div class="ties">${ties.map((state) => tiePanel(results, state, valueFor(matchesByTie, state), valueFor(anchors, state)))}</div>`,
  );
  const tables = tableSheets(results).map(
    (sheet) => markup`<h3 dir="auto">${sheet.title}</h3>${tableOf(sheet)}`,
  );
  const sectionOf = (sheet: Sheet) => ({ title: sheet.title, content: tableOf(sheet) });
  const standings = sectionOf(standingsSheet(results));
  // A leaderboard's picture would only repeat its standings.
  const overview = isAlone
    ? [
        {
          title: 'Leaderboard',
          content: markup`<svg class="definitions" aria-hidden="true">${avatarDefinitions(results)}</svg>${standings.content}`,
        },
      ]
    : [
        {
          title: 'Bracket',
          content: markup`<div class="panel diagram" tabindex="0">${linkedBracketSvg(results, linkTo).svg}</div>`,
        },
        standings,
      ];
  const played = {
    title: isAlone ? 'Runs' : 'Matches',
    content: [!isAlone && orderInTies(results), rounds],
  };
  const chapters = story.map((chapter) => chapterPanel(results, chapter));
  const sections: Section[] = [
    ...(story.length > 0
      ? [{ title: 'Story', content: markup`<div class="story">${chapters}</div>` }]
      : []),
    ...overview,
    ...(tables.length > 0 ? [{ title: 'Tables', content: tables }] : []),
    ...(rounds.length > 0 ? [played] : []),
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

function chapterPanel({ bracket }: Results, { title, moments, note }: Chapter): Markup {
  return markup`<article class="panel"><h3 class="eyebrow">${title}</h3>
    <ol>${moments.map((moment) => momentRow(bracket, moment))}</ol>
    ${note !== null && markup`<p class="note">${note}</p>`}</article>`;
}

function momentRow(
  bracket: Bracket,
  { entrant, occasion, headline, detail, replay }: Moment,
): Markup {
  const highlight = replay?.highlight ?? null;
  return markup`<li class="moment">${avatar(valueFor(bracket.entrants, entrant))}
    <div><p class="eyebrow"><bdi>${occasion}</bdi></p><b>${headline}</b><p class="note">${detail}</p>
    ${highlight !== null && markup`<q>${highlight}</q>`}</div>
    ${replay && markup`<button type="button" data-replay="${replayId(replay)}" data-frame="${replay.frame}" data-title="${occasion}" aria-label="Watch: ${headline}">Watch</button>`}</li>`;
}

function orderInTies({ bracket }: Results): Part {
  const knockout = bracket.ties.find(({ tie }) => tie.table === undefined);
  if (!knockout) return null;
  const where = bracket.plan.tables.length > 0 ? 'a knockout tie' : 'a tie';
  return markup`<p class="note">Order in ${where}: ${describeDeciders(knockout.round.contest, knockout.tie)}</p>`;
}

function podium(results: Results): Markup {
  if (!results.bracket.isFinished) return markup`<p class="note">${describeOutcome(results)}</p>`;
  const steps = podiumOf(results.bracket).flatMap(({ rank, holders }) => {
    const place =
      rank === 1 ? titleOf(holders) : `${holders.length > 1 ? 'Joint ' : ''}${ordinal(rank)}`;
    return holders.map(
      (
        entrant,
      ) => markup`<li class="${rank === 1 ? 'champion' : ''}" data-rank="${rank}">${avatar(entrant)}
        <span class="eyebrow">${place}</span><b dir="auto">${entrant.name}</b><span class="note" dir="auto">${entrant.author}</span>${exitMark(entrant)}</li>`,
    );
  });
  return markup`<ol class="podium">${steps}</ol>`;
}

function exitMark({ exit }: Entrant): Part {
  return exit !== undefined && markup`<small class="exit">${capitalised(exit)}</small>`;
}

function avatar(entrant: Entrant): Markup {
  return markup`<svg class="avatar" aria-hidden="true"><use href="#${avatarId(entrant)}"/></svg>`;
}

function competitor(entrant: Entrant): Markup {
  return markup`<span class="competitor">${avatar(entrant)}<span><bdi>${entrant.name}</bdi>${exitMark(entrant)}</span></span>`;
}

/** Only a column of sentences wraps, so that a record such as 1–0–2 stays on one line. */
function kindOf(sheet: Sheet, column: number): string {
  if (isFigureColumn(sheet, column)) return 'figure';
  if (sheet.title === 'Standings' && sheet.heading[column] === 'Author') return 'author';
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
  const isAlone = state.round.contest.kind === 'runs';
  const places = (state.places ?? []).map(
    ({ entrant, reason }) =>
      markup`<li class="${!isAlone && resultIn(state, entrant)?.fate === 'through' ? 'through' : ''}">${competitor(valueFor(bracket.entrants, entrant))}<span class="note">${reason}</span></li>`,
  );
  return markup`<article class="panel tie" id="${anchor}">
    ${!(isAlone && state.places) && markup`<h4 class="eyebrow"><bdi>${tieTitle(bracket, state)}</bdi></h4>`}
    <ol>${places}</ol>${matches.map((match) => matchRow(bracket, match))}</article>`;
}

function matchRow(bracket: Bracket, match: ExportedMatch): Markup {
  const { state, fixture, mapName, lines } = match;
  const title = [
    `${capitalised(matchWord(state))} ${fixture.number}`,
    ...(mapName === null ? [] : [mapName]),
  ].join(' · ');
  const remarks = remarksOn(match).join(' · ');
  const scores = lines
    .toSorted((first, second) => first.rank - second.rank)
    .map(
      ({ entrant, score, status }) =>
        markup`<span><bdi>${lines.length > 1 ? entrant.name : bracket.plan.game.vocabulary.score}</bdi> <b>${shortened(score)}</b>${status !== 'ok' && ` (${status})`}</span> `,
    );
  return markup`<div class="match"><div>
      <p>${title} ${remarks && markup`<em>${remarks}</em>`}</p><p class="note scores">${scores}</p></div>
    <button type="button" data-replay="${replayId(match.played)}" data-title="${tieTitle(bracket, state)} · ${title}" data-remarks="${remarks}" aria-label="Watch ${matchTitle(bracket, state, fixture.number)}">Watch</button></div>`;
}
