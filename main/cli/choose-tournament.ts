import { InputError } from '@shared/input-error';
import type { TournamentRecord } from '@shared/records/tournaments';
import { table } from './output';

/** The one that `--tournament` names, or else the first. A wrong id is answered with the right ones. */
export function chooseTournament(
  all: readonly TournamentRecord[],
  wanted: number | undefined,
): TournamentRecord {
  const chosen = all.find(({ id }) => id === (wanted ?? id));
  if (chosen) return chosen;
  const rows = all.map(({ id, name }) => [id, name]);
  throw new InputError(
    `There is no tournament ${wanted}. Choose from:\n${table(['Id', 'Name'], rows)}`,
  );
}
