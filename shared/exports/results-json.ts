import { isEmptyTie } from '../tournament/tie-state';
import { decidersOf } from '../tournament/tables/table-rows';
import type { Results } from './results';

/** For other programs. Names are exactly as they were entered, and no id is the library's. */
export function resultsJson(results: Results): string {
  const { name, createdAt, bracket, standings, champions, matches, edits } = results;
  const { game, format, seed, settings, timeLimitMs, maps, tables } = bracket.plan;
  const json = {
    format: 'ringside-results',
    formatVersion: 1,
    tournament: { name, createdAt, game: game.id, format, seed, settings, timeLimitMs },
    maps: maps.map((map) => map.name),
    isFinished: bracket.isFinished,
    champions: champions.map(({ id }) => id),
    standings: standings.map(
      ({ entrant: { id, name, author, exit }, rank, played, wins, score, summary }) => {
        return { entrant: id, name, author, rank, played, wins, score, summary, exit };
      },
    ),
    tables: tables.map((table) => {
      const { rows, isDecided } = bracket.table(table.id);
      return {
        id: table.id,
        name: table.name,
        tieBreaks: decidersOf(table).map((decider) => decider.name),
        rows: rows.map(({ goesOn: _goesOn, ...row }) => row),
        isDecided,
      };
    }),
    ties: bracket.ties
      .filter((state) => !isEmptyTie(state))
      .map(({ tie, round, occupants, places }) => {
        return { id: tie.id, name: tie.name, round: round.name, occupants, places };
      }),
    matches: matches.map(({ state, fixture, mapName, played, overruledBy, lines }) => ({
      tie: state.tie.id,
      number: fixture.number,
      map: mapName,
      seed: fixture.seed,
      turns: played.result.turns,
      isSuddenDeath: fixture.isSuddenDeath,
      overruledBy: overruledBy?.id ?? null,
      players: lines.map(({ entrant, rank, score, status, stats }) => {
        return { entrant: entrant.id, name: entrant.name, rank, score, status, stats };
      }),
    })),
    changes: edits.map(({ id, at, summary, note, isUndone }) => ({
      id,
      at,
      summary,
      note,
      isUndone,
    })),
  };
  return `${JSON.stringify(json, null, 2)}\n`;
}
