import type { Game } from '@shared/games/game';
import type { EntryRecord } from '@shared/records/entries';
import type { MapRecord } from '@shared/records/maps';
import { limits } from '@shared/limits';
import type { Requested } from '@shared/tournament/edits/edit';
import { type Format, type FormatOptions, usualFormatOf } from '@shared/tournament/formats/format';
import { findFormat } from '@shared/tournament/formats/registry';
import { counted } from '@shared/words';
import { blankTerms, type TermsDraft } from '@renderer/parts/setup/terms';

const fewestEntries = 2;

export type Seeding = 'submission' | 'rating' | 'shuffle' | 'hand';

interface RoundDraft {
  readonly name?: string;
  readonly bestOf?: number;
  /** Ids, not positions, so that they outlast a change to the pool. */
  readonly mapIds?: readonly number[] | null;
  readonly keepsMaps?: boolean;
}

export interface TournamentDraft {
  readonly name: string;
  /** Null takes the one that suits the game. */
  readonly format: string | null;
  readonly options: FormatOptions;
  /** In seeding order. Null, like `mapIds`, follows the library until the user chooses. */
  readonly entryIds: readonly number[] | null;
  readonly seeding: Seeding;
  readonly mapIds: readonly number[] | null;
  readonly terms: TermsDraft;
  /** By round id. */
  readonly rounds: Readonly<Record<string, RoundDraft>>;
  /** Moves to a bye or a free seat. They hold only for a bracket of the shape they were made in. */
  readonly moves: { readonly shape: string; readonly edits: readonly Requested<'move'>[] };
}

export const blankDraft: TournamentDraft = {
  name: '',
  format: null,
  options: { bestOf: 1 },
  entryIds: null,
  seeding: 'submission',
  mapIds: null,
  terms: blankTerms,
  rounds: {},
  moves: { shape: '', edits: [] },
};

export function formatOf(game: Game, { format }: Pick<TournamentDraft, 'format'>): Format {
  return findFormat(format ?? usualFormatOf(game));
}

/** By default the user's own bots play, and the house joins in only to make up the numbers. */
export function lineUpOf(
  { seats }: Game,
  entryIds: TournamentDraft['entryIds'],
  entries: readonly EntryRecord[],
) {
  const byId = new Map(entries.map((entry) => [entry.id, entry]));
  if (entryIds) return entryIds.flatMap((id) => byId.get(id) ?? []);
  const own = entries.filter(({ isHouse }) => !isHouse);
  return own.length >= Math.max(fewestEntries, seats.min) ? own : entries;
}

export function mapPoolOf(mapIds: TournamentDraft['mapIds'], maps: readonly MapRecord[]) {
  return maps.filter((map) => mapIds?.includes(map.id) ?? map.isBuiltIn);
}

/** Why there cannot be a tournament of this many entries, or null if there can. */
export function lineUpObjection(entryCount: number): string | null {
  if (entryCount < fewestEntries) {
    return `A tournament needs at least ${counted(fewestEntries, 'entry', 'entries')}.`;
  }
  if (entryCount > limits.tournamentEntries) {
    return `A tournament takes at most ${counted(limits.tournamentEntries, 'entry', 'entries')}.`;
  }
  return null;
}
