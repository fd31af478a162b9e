import type { Game } from '@shared/games/game';
import type { EntryRecord, MapRecord } from '@shared/ipc/records';
import { limits } from '@shared/limits';
import { findFormat, formats } from '@shared/tournament/formats/registry';
import { counted } from '@shared/words';
import { itemAt } from '@shared/collections';
import { createDraft } from '../setup/drafts';
import { blankTerms, type TermsDraft } from '../setup/terms';

export interface TournamentDraft {
  readonly name: string;
  readonly format: string;
  readonly bestOf: number;
  /** In seeding order. Null, like `mapIds`, follows the library until the user chooses. */
  readonly entryIds: readonly number[] | null;
  readonly mapIds: readonly number[] | null;
  readonly terms: TermsDraft;
}

export const useTournamentDraft = createDraft<TournamentDraft>({
  name: '',
  format: itemAt(formats, 0).id,
  bestOf: 1,
  entryIds: null,
  mapIds: null,
  terms: blankTerms,
});

/** By default the user's own bots play, and the house joins in only to make up the numbers. */
export function lineUpOf(game: Game, { entryIds }: TournamentDraft, entries: EntryRecord[]) {
  const byId = new Map(entries.map((entry) => [entry.id, entry]));
  if (entryIds) return entryIds.flatMap((id) => byId.get(id) ?? []);
  const own = entries.filter(({ isHouse }) => !isHouse);
  return own.length >= game.seats.min ? own : entries;
}

export function mapPoolOf({ mapIds }: TournamentDraft, maps: readonly MapRecord[]): MapRecord[] {
  return maps.filter((map) => mapIds?.includes(map.id) ?? map.isBuiltIn);
}

/** Why this many entries cannot play in this format, or null if they can. */
export function lineUpObjection(game: Game, format: string, entryCount: number): string | null {
  if (entryCount < game.seats.min) {
    return `${game.name} needs at least ${counted(game.seats.min, 'entry', 'entries')}.`;
  }
  if (entryCount > limits.tournamentEntries) {
    return `A tournament takes at most ${counted(limits.tournamentEntries, 'entry', 'entries')}.`;
  }
  return findFormat(format).objection(game, entryCount);
}
