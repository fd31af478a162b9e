import { valueFor } from '@shared/collections';
import { describeMeetings } from '@shared/profile/describe-meetings';
import { matchCountOf, none, rivalryOf } from '@shared/profile/meetings';
import { nameOfSide, sideOf } from '@shared/records/people';
import { outcomes } from '@shared/records/result';
import type { Bracket } from '@shared/tournament/bracket';
import { headToHeadOf } from '@shared/tournament/reports/head-to-head';
import type { Library } from '@main/store/library';

/**
 * What a line-up says of its people's meetings: in earlier tournaments, and in the `revealed` part
 * of this one. Of three or more, it tells of the pair that has met most, if any has.
 */
export function describeRivalryIn(
  library: Library,
  tournamentId: number,
  revealed: Bracket,
  entrantIds: readonly number[],
): string | null {
  const { meetings, entries, people } = library;
  const start = meetings.startOf(tournamentId) ?? Infinity;
  const isEarlier = (id: number) =>
    id !== none && id !== tournamentId && (meetings.startOf(id) ?? Infinity) <= start;
  const tonight = headToHeadOf(revealed);
  const entrantsOf = (entryIds: readonly number[]) =>
    revealed.plan.entrants.flatMap(({ id, entryId }) => (entryIds.includes(entryId) ? id : []));

  const corners = entrantIds.map((id) => {
    const entry = entries.get(valueFor(revealed.entrants, id).entryId);
    const side = sideOf(entry);
    const entryIds = side.kind === 'person' ? people.get(side.id).entryIds : [entry.id];
    return { entry, name: nameOfSide(entry), entryIds };
  });
  // Two bots of one person have a rivalry of their own.
  const asBot = ({ entry }: (typeof corners)[number]) => ({
    name: entry.name,
    entryIds: [entry.id],
  });
  const pairs = corners.flatMap((first, index) =>
    corners.slice(index + 1).map((second) => {
      const isOnePerson = first.entryIds.includes(second.entry.id);
      const [own, rival] = isOnePerson ? [asBot(first), asBot(second)] : [first, second];
      const rivalry = rivalryOf(
        meetings.of(own.entryIds, rival.entryIds).filter((total) => isEarlier(total.tournamentId)),
      );
      for (const entrant of entrantsOf(own.entryIds)) {
        for (const other of entrantsOf(rival.entryIds)) {
          const met = tonight.get(entrant)?.get(other);
          for (const outcome of outcomes) rivalry[outcome] += met?.[outcome] ?? 0;
        }
      }
      return { own, rival, rivalry, count: matchCountOf(rivalry) };
    }),
  );
  const [pair] = pairs.sort((first, second) => second.count - first.count);
  if (!pair) return null;
  const words = describeMeetings(pair.rivalry, pair.own.name, pair.rival.name);
  if (corners.length === 2) return words;
  return pair.count === 0 ? null : `${pair.own.name} and ${pair.rival.name} · ${words}`;
}
