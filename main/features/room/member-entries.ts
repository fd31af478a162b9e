// A member's place in the library. Anyone can type any name, so the entry is always a new one: the
// name credits a known person, and gives no way into what that person handed in before.
import { nameKey } from '@shared/room/names';
import { correct } from '@main/features/entries/corrections';
import type { Library } from '@main/store/library';
import type { Member } from '@main/store/room-member-store';

export function addEntry(library: Library, game: string, name: string): number {
  const personId = personCalled(library, name);
  const credit = { game, author: name, name: freeName(library, game, personId, name, null) };
  return library.credits.settle(credit, { personId, entryId: null, namesakeIds: [] }, false);
}

/** The entry moves to the person of the new name. The person of the old name keeps it. */
export function relabelEntry(library: Library, entryId: number, name: string): void {
  const author = personCalled(library, name);
  const { game } = library.entries.get(entryId);
  const free = freeName(library, game, author, name, entryId);
  correct(library, { kind: 'label-entry', entryId, name: free, author });
}

/** Makes the version that a member plays in the room their entry's current one in the library. */
export function keepCurrentVersion({ entries, roomMembers }: Library, member: Member): void {
  const { id: memberId, currentNumber: number } = member;
  const playing = number === null ? undefined : roomMembers.handIn({ memberId, number });
  if (playing) entries.makeCurrent(playing.versionId);
}

/** Not by a former name, or the finals would tell the room that person's present one. */
function personCalled({ people }: Library, name: string): number {
  const key = nameKey(name);
  const alike = people
    .names()
    .filter((one) => nameKey(one.name) === key && !people.isHouse(one.id));
  return (alike.find((one) => one.name === name) ?? alike[0])?.id ?? people.add(name);
}

function freeName(
  { credits }: Library,
  game: string,
  personId: number,
  name: string,
  ownId: number | null,
): string {
  for (let number = 1; ; number++) {
    const candidate = number === 1 ? name : `${name} ${number}`;
    if ((credits.entryCalled(game, personId, candidate) ?? ownId) === ownId) return candidate;
  }
}
