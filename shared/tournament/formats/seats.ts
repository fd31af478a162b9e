// Why a format does not suit a game's seats.

import type { Game } from '../../games/game';

/** The objection of every format in which entrants meet. */
export function objectionToMeeting({ name, seats }: Game, entryCount: number): string | null {
  if (seats.max === 1) return `${name} is played alone. Use leaderboard instead.`;
  return entryCount < seats.min
    ? `A match of ${name} needs at least ${seats.min} bots, and there are only ${entryCount} entries.`
    : null;
}

/** The objection of every format that is played one against one. */
export function objectionToDuels(game: Game): string | null {
  return game.seats.min > 2
    ? `This format is played one against one, and a match of ${game.name} needs at least ${game.seats.min} bots. Use heats instead.`
    : objectionToMeeting(game, 2);
}
