import { range } from '@shared/collections';
import type { Game } from '@shared/games/game';
import { scriptbotRules } from '@shared/games/scriptbot';
import type { Status } from '@shared/records/result';
import type { Bracket, DueMatch } from '@shared/tournament/bracket';
import { drawPlan } from '@shared/tournament/draw-plan';
import type { FormatOptions } from '@shared/tournament/formats/format';
import type { MatchPlayed } from '@shared/tournament/log';
import type { Plan } from '@shared/tournament/plan';

export function entryNumber(id: number) {
  return { entryId: id, name: `Bot ${id}`, author: '', versionId: 1000 * id };
}

/** Entrants have the ids 1, 2, 3 … in seeding order, and the maps are versions 1, 2 and 3. */
export function planFor(
  format: string,
  entryCount: number,
  options: number | Partial<FormatOptions> = 1,
  seed = '1',
  game: Game = scriptbotRules.game,
): Plan {
  const outline = {
    game,
    format,
    options: { bestOf: 1, ...(typeof options === 'number' ? { bestOf: options } : options) },
    seed,
    settings: {},
    timeLimitMs: null,
    maps: [1, 2, 3].map((versionId) => ({ name: `map${versionId}`, versionId })),
    entries: range(entryCount).map((index) => entryNumber(index + 1)),
  };
  return drawPlan(outline, []);
}

export function waitingMatches(bracket: Bracket): DueMatch[] {
  return [...bracket.dueMatches()];
}

/** The log entry for a match that ended with these ranks and scores, in seat order. */
export function resultOf(
  { tie, lineUp, key, fixture }: DueMatch,
  ranks: number[],
  scores: number[] = [],
  statuses: Status[] = [],
): MatchPlayed {
  const players = ranks.map((rank, seat) => ({
    name: `Bot ${fixture.seats[seat]}`,
    rank,
    score: scores[seat] ?? 0,
    status: statuses[seat] ?? 'ok',
    stats: {},
  }));
  const result = { game: scriptbotRules.game.id, seed: fixture.seed, turns: 1, players };
  return { type: 'result', tie, lineUp, fixture: fixture.number, key, matchId: 0, result };
}
