import { itemAt, range } from '@shared/collections';
import type { Game } from '@shared/games/game';
import type { EntryRecord } from '@shared/records/entries';

/** The chosen entries that are still here, the user's own first by default, and never too few. */
export function seatsOf(
  game: Game,
  entryIds: readonly number[] | null,
  entries: readonly EntryRecord[],
): EntryRecord[] {
  if (entries.length === 0) return [];
  const ownFirst = entries.toSorted(
    (first, second) => Number(first.isHouse) - Number(second.isHouse),
  );
  const chosen =
    entryIds?.flatMap((id) => entries.find((entry) => entry.id === id) ?? []) ??
    ownFirst.slice(0, game.seats.max);
  return range(Math.max(chosen.length, game.seats.min)).map(
    (seat) => chosen[seat] ?? itemAt(ownFirst, seat % ownFirst.length),
  );
}
