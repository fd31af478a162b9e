import { InputError } from '@shared/input-error';
import type { EditOrUndo, EditPreview } from '@shared/ipc/tournaments';
import { revealedBracket, unpairedRounds } from '@shared/show/revealed-bracket';
import { Bracket } from '@shared/tournament/bracket';
import { consequencesOf } from '@shared/tournament/edits/consequences';
import { grantEdit } from '@shared/tournament/edits/grant-edit';
import { objectionToUndo } from '@shared/tournament/edits/standing-edits';
import { seatsInMatches } from '@shared/tournament/forecast';
import type { LogEntry } from '@shared/tournament/log';
import { checkTakesOver } from '@main/play/mended-terms';
import type { Library } from '@main/store/library';
import { holdLock } from '@main/store/locks';
import { checkSeating, entrantFrom, planInPlay } from './plan-tournament';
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

/** The preview tells only of results that may be seen, and so does a refusal. */
function workOut(library: Library, id: number, step: EditOrUndo) {
  const { plan, log } = library.withHidden.tournaments.get(id);
  const { shows } = library;
  const revealed = shows.revealedIn(id);
  const before = revealed ? revealedBracket({ plan, log }, revealed) : new Bracket(plan, log);
  // An organiser who has asked to see all results may leave the show going, and it is still "now".
  const isLookingAhead = !revealed && shows.onAir === id;
  const now = isLookingAhead
    ? revealedBracket({ plan, log }, shows.load(id).position.revealed)
    : before;

  const isAboutMatch = 'edit' in step && 'fixture' in step.edit;
  const { entry: granted, summary } = entryFor(library, isAboutMatch ? before : now, log, step);
  const altersDraw = !('edit' in step && step.edit.kind === 'pack');
  const unpairs = altersDraw && (revealed || isLookingAhead) ? unpairedRounds(now) : [];
  const entry = { ...granted, ...(unpairs.length > 0 && { unpairs }) };

  const after = new Bracket(plan, [...log, entry]);
  checkSeating(library, planInPlay(library, after));
  const entries = [entry, ...after.makeRulings()];
  const seen = revealed ? revealedBracket({ plan, log: [...log, ...entries] }, revealed) : after;
  return { entries, after, preview: { summary, ...consequencesOf(before, seen) } };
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
    entry: (entryId) => entrantFrom(library, bracket.plan.game, library.entries.get(entryId)),
    version: (versionId) => library.entries.version(versionId),
    mendedPack(hash) {
      const { plan } = bracket;
      const game = library.games.version(hash);
      checkTakesOver(library, plan, seatsInMatches(plan), game);
      return game;
    },
  });
  return {
    entry: { type: 'edit', id, at, note: step.note, ...granted },
    summary: granted.summary,
  };
}
