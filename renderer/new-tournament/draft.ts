import type { Game } from '@shared/games/game';
import type { EntryRecord, MapRecord } from '@shared/ipc/records';
import { limits } from '@shared/limits';
import type { Format } from '@shared/tournament/formats/format';
import { findFormat, formatsFor } from '@shared/tournament/formats/registry';
import { counted } from '@shared/words';
import { itemAt } from '@shared/collections';
import { createDraft } from '../setup/drafts';
import { blankTerms, type TermsDraft } from '../setup/terms';

const fewestEntries = 2;

export interface TournamentDraft {
  readonly name: string;
  /** Null takes the one that suits the game. */
  readonly format: string | null;
  readonly bestOf: number;
  /** In seeding order. Null, like `mapIds`, follows the library until the user chooses. */
  readonly entryIds: readonly number[] | null;
  readonly mapIds: readonly number[] | null;
  readonly terms: TermsDraft;
}

export const useTournamentDraft = createDraft<TournamentDraft>({
  name: '',
  format: null,
  bestOf: 1,
  entryIds: null,
  mapIds: null,
  terms: blankTerms,
});

export function formatOf(game: Game, { format }: TournamentDraft): Format {
  return format === null ? itemAt(formatsFor(game), 0) : findFormat(format);
}

/** By default the user's own bots play, and the house joins in only to make up the numbers. */
export function lineUpOf({ entryIds }: TournamentDraft, entries: EntryRecord[]) {
  const byId = new Map(entries.map((entry) => [entry.id, entry]));
  if (entryIds) return entryIds.flatMap((id) => byId.get(id) ?? []);
  const own = entries.filter(({ isHouse }) => !isHouse);
  return own.length >= fewestEntries ? own : entries;
}

export function mapPoolOf({ mapIds }: TournamentDraft, maps: readonly MapRecord[]): MapRecord[] {
  return maps.filter((map) => mapIds?.includes(map.id) ?? map.isBuiltIn);
}

/** Why this many entries cannot play in this format, or null if they can. */
export function lineUpObjection(game: Game, format: string, entryCount: number): string | null {
  if (entryCount < fewestEntries) {
    return `A tournament needs at least ${counted(fewestEntries, 'entry', 'entries')}.`;
  }
  if (entryCount > limits.tournamentEntries) {
    return `A tournament takes at most ${counted(limits.tournamentEntries, 'entry', 'entries')}.`;
  }
  return findFormat(format).objection(game, entryCount, { bestOf: 1 });
}
