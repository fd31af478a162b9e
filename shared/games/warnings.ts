import type { Game } from './game';

const commonWarnings = { timeout: 'Timeout', crash: 'Crash', invalid: 'Unreadable reply' };

/** A heading for each kind of `warning` event that these games can have. */
export function warningNames(...games: readonly Game[]): Record<string, string> {
  const own = games.flatMap(({ vocabulary }) => Object.entries(vocabulary.warnings ?? {}));
  return { ...commonWarnings, ...Object.fromEntries(own) };
}
