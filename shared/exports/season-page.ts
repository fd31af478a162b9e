import { avatarSvg } from '../avatars/avatar-svg';
import { valueFor } from '../collections';
import { raceOf } from '../season/race';
import { describeScoring, roundedPoints } from '../season/season';
import {
  byNight,
  type Contender,
  type Contribution,
  describeNights,
  describePlace,
  type SeasonStanding,
  type SeasonTable,
} from '../season/standings';
import { counted, listed, ordinal } from '../words';
import { label } from './bracket-svg/label';
import { palettes } from './bracket-svg/palette';
import { Markup, markup, type Part } from './markup';

const plot = { left: 56, top: 24, width: 860, height: 380 };
const labelRoom = 220;
const mostOnPodium = 5;

/** The body of a season's web page, which needs no script. */
export function seasonPage(season: SeasonTable, dateOf: (time: number) => string): Markup {
  const sections = [
    ...(season.standings.length > 0
      ? [
          { id: 'standings', title: 'Standings', content: standingsTable(season) },
          { id: 'race', title: 'The race', content: raceChart(season) },
        ]
      : []),
    { id: 'nights', title: 'Nights', content: nightsTable(season, dateOf) },
  ];
  return markup`<header>
      <div>
        <p class="eyebrow">Season · ${describeNights(season)}</p>
        <h1><bdi>${season.name}</bdi></h1>
        <p class="note">${describeScoring(season)}</p>
      </div>
      ${podium(season)}
    </header>
    <nav>${sections.map(({ id, title }) => markup`<a href="#${id}">${title}</a>`)}</nav>
    <main class="season">
      ${sections.map(({ id, title, content }) => markup`<section id="${id}"><h2>${title}</h2>${content}</section>`)}
    </main>
    <footer>Made with Ringside. This page needs no network.</footer>`;
}

function avatar({ author, name }: Contender): Markup {
  return markup`<span class="avatar" aria-hidden="true">${new Markup(avatarSvg(author, name))}</span>`;
}

/** A crowd that shares a rank is left to the table. */
function podium({ standings }: SeasonTable): Part {
  const firstLeftOut = Math.min(standings[mostOnPodium]?.rank ?? Infinity, 4);
  const steps = standings
    .filter(({ rank, points }) => rank < firstLeftOut && points > 0)
    .map(
      ({ rank, contender, points }) =>
        markup`<li class="${rank === 1 ? 'champion' : ''}" data-rank="${rank}">${avatar(contender)}
        <span class="eyebrow">${ordinal(rank)}</span><b dir="auto">${contender.label}</b><span class="note">${counted(roundedPoints(points), 'point')}</span></li>`,
    );
  return steps.length > 0 && markup`<ol class="podium">${steps}</ol>`;
}

function standingsTable(season: SeasonTable): Markup {
  const { nights, standings, best, entryNames } = season;
  const cellOf = (contribution: Contribution | undefined) => {
    if (!contribution) return markup`<td></td>`;
    const points = roundedPoints(contribution.points);
    return markup`<td class="figure" title="${valueFor(entryNames, contribution.entryId)}">${contribution.isCounted ? points : markup`<s>${points}</s>`}<small>${describePlace(contribution)}</small></td>`;
  };
  const rowOf = (standing: SeasonStanding) => {
    const { rank, contender, points } = standing;
    const own = byNight(standing);
    return markup`<tr><td class="figure">${rank}</td>
      <td><span class="competitor">${avatar(contender)}<bdi>${contender.label}</bdi></span></td>
      <td class="figure total">${roundedPoints(points)}</td>${nights.map((_, night) => cellOf(own.get(night)))}</tr>`;
  };
  const headings = nights.map(
    ({ name }, night) =>
      markup`<th scope="col" class="figure" title="${name}">Night&nbsp;${night + 1}</th>`,
  );
  return markup`<p class="note">Those who share a place share its points.${best !== null && ' Points that are crossed out do not count.'}</p>
    <div class="panel" tabindex="0"><table>
    <thead><tr><th scope="col" class="figure">Rank</th><th scope="col">Name</th><th scope="col" class="figure">Points</th>${headings}</tr></thead>
    <tbody>${standings.map(rowOf)}</tbody></table></div>`;
}

function raceChart(season: SeasonTable): Markup {
  const { lines, isDotted, pointMarks, nightMarks } = raceOf(season);
  const xOf = (x: number) => Math.round(10 * (plot.left + x * plot.width)) / 10;
  const yOf = (y: number) => Math.round(10 * (plot.top + y * plot.height)) / 10;
  const grid = pointMarks.map(
    ({ points, y }) => markup`<path class="grid" d="M${xOf(0)} ${yOf(y)}H${xOf(1)}"/>
      <text class="mark" x="${xOf(0) - 10}" y="${yOf(y) + 4}" text-anchor="end">${points}</text>`,
  );
  const axis = nightMarks.map(
    ({ night, x }) =>
      markup`<text class="mark" x="${xOf(x)}" y="${yOf(1) + 26}" text-anchor="middle">Night ${night + 1}</text>`,
  );
  // The leader is drawn last, and so on top.
  const drawn = lines.toReversed().map(({ standing, colour, path, labelY }) => {
    const dots = isDotted ? path.slice(1) : [];
    const text = { x: xOf(1) + 40, y: yOf(labelY), room: labelRoom, size: 15 };
    return markup`<g stroke="${colour}" fill="${colour}">
      <polyline points="${path.map(({ x, y }) => `${xOf(x)},${yOf(y)}`).join(' ')}"/>
      <path d="M${xOf(1)} ${yOf(path.at(-1)?.y ?? 1)}L${xOf(1) + 32} ${yOf(labelY)}" stroke-dasharray="2 3"/>
      ${dots.map(({ x, y }) => markup`<circle cx="${xOf(x)}" cy="${yOf(y)}" r="3.5"/>`)}</g>
      ${label(standing.contender.label, { ...text, fill: colour, isBold: true })}`;
  });
  const [width, height] = [xOf(1) + labelRoom + 60, yOf(1) + 44];
  return markup`<p class="note">The leaders’ points after each night.</p>
    <div class="panel" tabindex="0"><svg class="race" viewBox="0 0 ${width} ${height}" fill="${palettes.dark.dimmed}" role="img" aria-label="The leaders’ points after each night">${grid}${axis}${drawn}</svg></div>`;
}

function nightsTable({ nights, standings }: SeasonTable, dateOf: (time: number) => string): Markup {
  const wins = standings.flatMap(({ contender, contributions }) =>
    contributions.flatMap(({ rank, night }) => (rank === 1 ? { night, contender } : [])),
  );
  const winners = Map.groupBy(wins, ({ night }) => night);
  const rows = nights.map(({ name, createdAt, isFinished }, night) => {
    const names = (winners.get(night) ?? []).map(({ contender }) => contender.label);
    return markup`<tr><td class="figure">${night + 1}</td><td class="prose"><bdi>${name}</bdi></td><td>${dateOf(createdAt)}</td>
      <td class="prose"><bdi>${isFinished ? listed(names) : 'Not finished'}</bdi></td></tr>`;
  });
  return markup`<div class="panel" tabindex="0"><table>
    <thead><tr><th scope="col" class="figure">Night</th><th scope="col">Tournament</th><th scope="col">Date</th><th scope="col">Won by</th></tr></thead>
    <tbody>${rows}</tbody></table></div>`;
}
