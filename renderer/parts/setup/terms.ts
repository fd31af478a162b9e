import type { Game } from '@shared/games/game';
import { parseSeed } from '@shared/games/seeds';
import { parseSettings } from '@shared/games/settings';
import { InputError } from '@shared/input-error';
import type { Terms } from '@shared/records/terms';
import { limits } from '@shared/limits';

/** The seed, the time limit and the game's settings, as typed. Blank means the default. */
export interface TermsDraft {
  readonly seed: string;
  readonly timeLimit: string;
  readonly settings: Readonly<Record<string, string>>;
}

export const blankTerms: TermsDraft = { seed: '', timeLimit: '', settings: {} };

/** What is wrong with each field, by the same checks that the main process makes. */
export function termsProblems(game: Game, draft: TermsDraft) {
  const { seed, settings, timeLimitMs } = termsOf(game, draft);
  const isLimitValid =
    timeLimitMs === null ||
    (Number.isInteger(timeLimitMs) && timeLimitMs >= 1 && timeLimitMs <= limits.timeLimitMs);
  return {
    seed: seed === null ? null : refusalOf(() => parseSeed(game.seeds, seed)),
    timeLimit: isLimitValid
      ? null
      : `The time limit must be a whole number from 1 to ${limits.timeLimitMs}.`,
    settings: new Map(
      Object.entries(settings).map(([key, value]) => [
        key,
        refusalOf(() => parseSettings(game.settings, { [key]: value })),
      ]),
    ),
  };
}

export function termsObjection(game: Game, draft: TermsDraft): string | null {
  const { seed, timeLimit, settings } = termsProblems(game, draft);
  return [...settings.values(), seed, timeLimit].find((problem) => problem !== null) ?? null;
}

/** The settings that are well typed so far. */
export function soundSettings(game: Game, draft: TermsDraft): Terms['settings'] {
  const problems = termsProblems(game, draft).settings;
  const typed = Object.entries(termsOf(game, draft).settings);
  return Object.fromEntries(typed.filter(([key]) => problems.get(key) === null));
}

export function termsOf(game: Game, { seed, timeLimit, settings }: TermsDraft): Terms {
  return {
    game: game.id,
    seed: seed.trim() || null,
    timeLimitMs: timeLimit.trim() ? Number(timeLimit) : null,
    settings: Object.fromEntries(Object.entries(settings).filter(([, text]) => text.trim())),
  };
}

function refusalOf(check: () => unknown): string | null {
  try {
    check();
    return null;
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
}
