import { valueFor } from '@shared/collections';
import { plainText } from '@shared/plain-text';
import type { Bracket } from '@shared/tournament/bracket';
import { isPlayedAlone, type Table } from '@shared/tournament/plan';
import { championsOf, standingsOf, titleOf } from '@shared/tournament/standings';
import { describeTableDeciders } from '@shared/tournament/tables/table-rows';
import { listed, shortened } from '@shared/words';
import { matchJson } from './match-report';
import { table } from './output';

export function tournamentJson(bracket: Bracket) {
  return {
    standings: standingsOf(bracket).map(({ entrant, rank }) => ({
      name: entrant.name,
      rank,
      ...(entrant.exit && { exit: entrant.exit }),
    })),
    matches: bracket.ties.flatMap(({ tie, matches }) =>
      matches.flatMap(({ fixture, played }) =>
        played ? [{ id: `${tie.id}.${fixture.number}`, ...matchJson(played.result) }] : [],
      ),
    ),
  };
}

/** Each table of points, the standings where the tables do not give them, and the champion. */
export function tournamentText(bracket: Bracket): string {
  const { tables, ties, seed } = bracket.plan;
  const champions = championsOf(bracket).map(({ name }) => name);
  const parts = [
    ...tables.map((each) => pointsTable(bracket, each)),
    tables[0] && `Order: ${describeTableDeciders(tables[0])}`,
    ties.some((tie) => tie.table === undefined) && standingsTable(bracket),
    `${titleOf(champions)}: ${plainText(listed(champions))} (seed ${seed})`,
  ];
  return `\n${parts.filter(Boolean).join('\n\n')}`;
}

function pointsTable(bracket: Bracket, { id, name }: Table): string {
  const rows = bracket
    .table(id)
    .rows.map(({ entrant, points, won, drawn, lost, reason }, index) => {
      const { name: bot } = valueFor(bracket.entrants, entrant);
      return [index + 1, bot, points, won, drawn, lost, reason];
    });
  return `${name}\n${table(['Rank', 'Bot', 'Points', 'Won', 'Drawn', 'Lost', 'Result'], rows)}`;
}

function standingsTable(bracket: Bracket): string {
  const standings = standingsOf(bracket);
  if (isPlayedAlone(bracket.plan)) {
    return table(
      ['Rank', 'Bot', 'Score', 'Runs'],
      standings.map(({ rank, entrant, score, played }) => [
        rank,
        entrant.exit ? `${entrant.name} (${entrant.exit})` : entrant.name,
        shortened(score),
        played,
      ]),
    );
  }
  return table(
    ['Rank', 'Bot', 'Won', 'Played', 'Result'],
    standings.map(({ rank, entrant, wins, played, summary }) => [
      rank,
      entrant.name,
      wins,
      played,
      summary,
    ]),
  );
}
