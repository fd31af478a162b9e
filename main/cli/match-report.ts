import { plainText } from '@shared/plain-text';
import type { Game } from '@shared/games/game';
import { statHeadings } from '@shared/games/stat-headings';
import type { MatchResult, PlayerResult } from '@shared/records/result';
import { counted, shortened } from '@shared/words';
import { indented, table } from './output';

/** The documented JSON. Spelled out, so that nothing joins it by accident. */
export function matchJson({ game, seed, turns, players }: MatchResult) {
  return {
    game,
    seed,
    turns,
    players: players.map(({ name, rank, score, status, stats }) => ({
      name,
      rank,
      score,
      status,
      stats,
    })),
  };
}

export function matchTable(game: Game, result: MatchResult, mapName: string | null): string {
  const { name, vocabulary } = game;
  const stats = statHeadings(game, result.players).filter(
    ([, label]) => label !== vocabulary.score,
  );
  const rows = result.players
    .toSorted((first, second) => first.rank - second.rank)
    .map((player) => [
      player.rank,
      player.name,
      shortened(player.score),
      ...stats.map(([key]) => shortened(player.stats[key] ?? 0)),
      player.status,
    ]);
  const place = mapName === null ? name : `${name} on ${plainText(mapName)}`;
  const heading = ['Rank', 'Bot', vocabulary.score, ...stats.map(([, label]) => label), 'Status'];
  return `${place}, seed ${result.seed}, ${counted(result.turns, vocabulary.turn)}\n\n${table(heading, rows)}`;
}

/** Why a bot's status is not `ok`, with its stderr. */
export function describeProblem({ name, status, problem }: PlayerResult): string | null {
  if (!problem) return null;
  const heading = `${plainText(name)} (${status}): ${problem.reason}`;
  return problem.stderr.trim() === '' ? heading : `${heading}\n${indented(problem.stderr)}`;
}
