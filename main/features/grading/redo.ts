import { type Grading, type Group, titleOf } from '@shared/grading/grading';
import { squashed } from '@shared/grading/names';
import { isAnonymous } from '@shared/grading/recognise';
import { InputError } from '@shared/input-error';
import { plainText } from '@shared/plain-text';
import { quoted } from '@shared/words';
import { withMainFile } from '@main/features/entries/examine-files';
import { describeRefusal, type Proposal } from '@main/features/entries/read-submissions';
import { hashOf } from '@main/files/bot-source';
import type { Library } from '@main/store/library';
import { holdLock } from '@main/store/locks';
import { groupOf, withGroup } from './change-grading';
import { voidResultsOf } from './class-tournament';
import { checkClassSize, saveGroup } from './create-grading';

/** Makes one group's matches due again, with new files or the same ones. The next run plays them. */
export function redoGroup(library: Library, id: number, groupId: number, files: Proposal | null) {
  if (files?.problem) throw new InputError(describeRefusal(files));
  return whileAtRest(library, id, async (before) => {
    const old = groupOf(before, groupId);
    if (!files && old.versionId === null)
      throw new InputError('This submission has no bot to play again. Choose new files.');
    library.gradings.update(id, (grading) => {
      library.gradings.forgetPlayed(id, groupId);
      const group = groupOf(grading, groupId);
      if (!files) return withGroup(grading, { ...group, fault: null });
      const { name, author } = group;
      // Whoever the new files say that they are from, they are this group's.
      const personId = group.versionId && library.entries.ownerOf(group.versionId).personId;
      const saved = saveGroup(
        library,
        grading.game.id,
        groupId,
        { ...files, name, author },
        personId,
      );
      return withGroup(grading, { ...group, ...saved, mark: group.mark });
    });
    // A new version voids its own results when it is swapped in.
    const { versionId } = groupOf(library.gradings.get(id), groupId);
    if (versionId !== null && versionId === old.versionId)
      await voidResultsOf(library, before, library.entries.version(versionId).entryId);
  });
}

/** As `redoGroup`, with the same files started from another of them. */
export function redoWithMainFile(library: Library, id: number, groupId: number, mainFile: string) {
  const held = heldFiles(library, groupOf(library.gradings.get(id), groupId));
  return redoGroup(library, id, groupId, {
    ...held,
    source: withMainFile(held.source, held.name, mainFile),
  });
}

/** A group's files as they are now, as if they were handed in again. */
export function heldFiles({ entries }: Library, { name, author, origin, versionId }: Group) {
  if (versionId === null)
    throw new InputError('This submission has no bot to play again. Choose new files.');
  const source = entries.source(versionId);
  return { name, author, origin, source, files: source.files, problem: null } satisfies Proposal;
}

/** Adds all of them or none. The next run plays them. */
export function addLateGroups(library: Library, id: number, late: readonly Proposal[]) {
  return whileAtRest(library, id, async () =>
    library.gradings.update(id, (grading) => {
      const groups: Group[] = [...grading.groups];
      checkClassSize(groups.length + late.length);
      for (const proposal of late) {
        if (groups.some((group) => titleOf(group) === titleOf(proposal)))
          throw new InputError(`${titleOf(proposal)} has handed in already. Redo it instead.`);
        const twin = namelessTwinOf(library, groups, proposal);
        if (twin)
          throw new InputError(
            `${plainText(proposal.origin)}: These files are listed already, as ${quoted(titleOf(twin))}. If they are another student’s, name the author.`,
          );
        groups.push(saveGroup(library, grading.game.id, groups.length + 1, proposal));
      }
      return { groups, claims: claimsAfter(grading, late) };
    }),
  );
}

/** Where neither says whose it is, only the files can show that one is handed in twice. */
function namelessTwinOf({ entries }: Library, groups: readonly Group[], proposal: Proposal) {
  const { source } = proposal;
  if (!source || !isAnonymous(proposal)) return undefined;
  return groups.find((group) => {
    if (group.versionId === null || !isAnonymous(group)) return false;
    const { language, mainFile, hash } = entries.version(group.versionId);
    return hashOf({ ...source, language, mainFile }) === hash;
  });
}

/** The teacher's word that a student handed in nothing ends when that student does. */
function claimsAfter({ students, claims }: Grading, late: readonly Proposal[]): Grading['claims'] {
  const authors = new Set(late.map(({ author, name }) => squashed(author || name)));
  const keys = students.filter(({ name }) => authors.has(squashed(name))).map(({ key }) => key);
  return Object.fromEntries(
    Object.entries(claims).filter(([key, claim]) => claim !== null || !keys.includes(key)),
  );
}

async function whileAtRest(library: Library, id: number, work: (now: Grading) => Promise<void>) {
  const release = await holdLock(library.folder, 'grading', id);
  try {
    const grading = library.gradings.get(id);
    if (library.shows.underWay().some((shown) => shown === grading.tournamentId))
      throw new InputError('The class’s tournament is being presented. End its show first.');
    await work(grading);
  } finally {
    release();
  }
}
