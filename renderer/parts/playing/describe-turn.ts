import type { Game } from '@shared/games/game';
import type { LiveMatch } from '@shared/records/jobs';

export function describeTurn(
  game: Game,
  { names, turn, waitingOn }: Omit<LiveMatch, 'job'>,
): string {
  if (waitingOn === null) return 'Getting the bots ready…';
  return `In ${game.vocabulary.turn} ${turn}, waiting on ${names[waitingOn]}`;
}
