import { InputError } from '@shared/input-error';
import type { EditOrUndo, EditPreview } from '@shared/ipc/tournaments';
import { Bracket } from '@shared/tournament/bracket';
import { consequencesOf } from '@shared/tournament/edits/consequences';
import { grantEdit } from '@shared/tournament/edits/grant-edit';
import { objectionToUndo } from '@shared/tournament/edits/standing-edits';
import type { LogEntry } from '@shared/tournament/log';
import type { Library } from '@main/store/library';
import { holdLock } from '@main/store/locks';
import { checkSeating, entrantFrom } from './plan-tournament';
import { recordOutcome } from './record-outcome';

/** What an edit or an undo would do. Throws an `InputError` if it cannot be made. */
export function previewEdit(library: Library, id: number, step: EditOrUndo): EditPreview {
  return workOut(library, id, step).preview;
}

/** Logs an edit or an undo, provided that it voids no match but those whose loss was accepted. */
export async function editTournament(
  library: Library,
  id: number,
  step: EditOrUndo,
  acceptedVoids: readonly number[],
): Promise<void> {
  const release = await holdLock(library.folder, 'tournament', id);
  try {
    library.transaction(() => {
      const { entries, after, preview } = workOut(library, id, step);
      const accepted = new Set(acceptedVoids);
      if (preview.voided.some(({ played }) => !accepted.has(played.matchId)))
        throw new InputError(
          'This change now voids more results than were shown. Review it again.',
        );
      library.tournaments.append(id, entries);
      recordOutcome(library, id, after);
    });
  } finally {
    release();
  }
}

function workOut(library: Library, id: number, step: EditOrUndo) {
  const { plan, log } = library.tournaments.get(id);
  const before = new Bracket(plan, log);
  const { entry, summary } = entryFor(library, before, log, step);
  const after = new Bracket(plan, [...log, entry]);
  checkSeating(library, after.plan);
  const entries = [entry, ...after.makeRulings()];
  return { entries, after, preview: { summary, ...consequencesOf(before, after) } };
}

function entryFor(
  library: Library,
  bracket: Bracket,
  log: readonly LogEntry[],
  step: EditOrUndo,
): { entry: LogEntry; summary: string } {
  const at = Date.now();
  if ('undo' in step) {
    const objection = objectionToUndo(bracket.edits, step.undo);
    if (objection) throw new InputError(objection);
    const summary = `Undo: ${bracket.edits.find(({ id }) => id === step.undo)?.summary}`;
    return { entry: { type: 'undo', edit: step.undo, at }, summary };
  }
  const id = log.filter(({ type }) => type === 'edit').length + 1;
  const granted = grantEdit(bracket, step.edit, id, {
    entry: (entryId) => entrantFrom(library, bracket.plan.game, entryId),
    version: (versionId) => library.entries.version(versionId),
  });
  return {
    entry: { type: 'edit', id, at, note: step.note, ...granted },
    summary: granted.summary,
  };
}
