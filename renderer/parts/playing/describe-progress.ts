import type { Game } from '@shared/games/game';
import type { LiveMatch } from '@shared/records/jobs';

export type Progress = Omit<LiveMatch, 'origin'>;

export function describeProgress(game: Game, { names, turn, waitingOn }: Progress): string {
  if (waitingOn === null) return 'Getting the bots ready…';
  return `In ${game.vocabulary.turn} ${turn}, waiting on ${names[waitingOn]}`;
}
