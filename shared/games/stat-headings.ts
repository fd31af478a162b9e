import type { PlayerResult } from '../records/result';
import { capitalised } from '../words';
import type { Game } from './game';

/** Each key of `stats` with its heading. A pack need not name its own, so the results are asked too. */
export function statHeadings(
  { vocabulary }: Game,
  players: readonly Pick<PlayerResult, 'stats'>[],
): [key: string, heading: string][] {
  const headings = new Map(Object.entries(vocabulary.stats));
  for (const key of players.flatMap(({ stats }) => Object.keys(stats))) {
    if (!headings.has(key)) headings.set(key, capitalised(key.replaceAll('_', ' ')));
  }
  return [...headings];
}
