import type { Game } from '@shared/games/game';
import { findGame } from '@shared/games/registry';
import type { BuildOutcome } from '../build/build-bot';

/** For a bot that failed: a sentence suggesting that it was entered for the wrong game, or none. */
export function wrongGameHint(
  game: Game,
  { build }: { build: BuildOutcome },
  hasAnswered: boolean,
): string {
  const [other] = build.resembles;
  if (hasAnswered || build.resembles.includes(game.id)) return '';
  if (other) return `This looks like a bot for ${findGame(other).name}: is this the wrong game?`;
  return build.kind === 'built'
    ? `The bot gave no reply that ${game.name} can read. If its code is correct, it may be written for another game.`
    : '';
}
