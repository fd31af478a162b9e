import { InputError } from '@shared/input-error';
import type { EntryRecord, VersionRecord } from '@shared/records/entries';
import {
  describeVersion,
  objectionToWords,
  tidyWords,
  type VersionWords,
} from '@shared/records/version-labels';
import { capitalised } from '@shared/words';
import type { Library } from '@main/store/library';

/** Empty words remove the label or the note. */
export function labelVersion(library: Library, versionId: number, words: VersionWords): void {
  const { entries } = library;
  library.transaction(() => {
    const { entryId } = entries.version(versionId);
    const others = entries.versionsOf(entryId).filter(({ id }) => id !== versionId);
    const objection = objectionToWords(words, others);
    if (objection) throw new InputError(objection);
    entries.describe(versionId, tidyWords(words));
  });
}

/**
 * Makes it the version that plays from now on. No version is added, and a tournament, a comparison
 * or a grading that has begun keeps its own. Returns the version that was current before.
 */
export function makeVersionCurrent(library: Library, versionId: number): VersionRecord {
  const { entries, followedSources } = library;
  return library.transaction(() => {
    const entry = entries.ownerOf(versionId);
    if (entry.current.id === versionId) return entry.current;
    if (entry.isHouse)
      throw new InputError('A house bot comes with its game, which decides its current version.');
    chooseInRoom(library, entry, entries.version(versionId));
    entries.makeCurrent(versionId);
    // The followed files stay as they are, and so are no longer those of the current version.
    const followed = followedSources.list().find(({ entryId }) => entryId === entry.id);
    if (followed && !followed.sameAsId && followed.problem === null)
      followedSources.put({ ...followed, sameAsId: entry.current.id });
    return entry.current;
  });
}

/** A room keeps its own record of what each person plays, and notices when that changes. */
function chooseInRoom({ rooms, roomMembers }: Library, entry: EntryRecord, version: VersionRecord) {
  const room = rooms.latest();
  const member = room && roomMembers.list(room.id).find(({ entryId }) => entryId === entry.id);
  if (!member) return;
  const handIn = roomMembers
    .handInsOf(member.id)
    .find(({ versionId, stage }) => versionId === version.id && stage === 'ready');
  if (room.finalsId === null && handIn) return roomMembers.choose(handIn);
  if (!room.isOpen) return;
  throw new InputError(
    room.finalsId === null
      ? `${capitalised(describeVersion(version))} has not passed a trial in the open room, so ${member.name} cannot play it there. Close the room first.`
      : `${member.name} is in the open room, whose finals are drawn. Swap the version in that tournament, or close the room first.`,
  );
}
