import type { EditMade, LogEntry, PlayEntry } from '../log';

/** The edits that have not been undone, oldest first. */
export function standingEdits(log: readonly LogEntry[]): EditMade[] {
  const undone = undoneIn(log);
  return log.filter((entry) => entry.type === 'edit').filter(({ id }) => !undone.has(id));
}

/** All progress, but for the rulings that an edit brought about and took with it when undone. */
export function standingPlayEntries(log: readonly LogEntry[]): PlayEntry[] {
  const undone = undoneIn(log);
  let followsUndone = false;
  return log.filter((entry): entry is PlayEntry => {
    if (entry.type === 'edit') followsUndone = undone.has(entry.id);
    else if (entry.type === 'result' || entry.type === 'undo') followsUndone = false;
    // Other rulings are keyed by what they rest on, and lapse by themselves.
    return entry.type === 'paired'
      ? !followsUndone
      : entry.type !== 'edit' && entry.type !== 'undo';
  });
}

function undoneIn(log: readonly LogEntry[]): Set<number> {
  return new Set(log.flatMap((entry) => (entry.type === 'undo' ? [entry.edit] : [])));
}

/** Why an edit cannot be undone now, or null if it can. */
export function objectionToUndo(standing: readonly EditMade[], id: number): string | null {
  const made = standing.find((candidate) => candidate.id === id);
  if (!made) return 'That change has already been undone.';
  const dependant = standing.findLast((later) => later.id > id && buildsOn(later, made));
  return dependant
    ? `A later change depends on this change. First undo: ${dependant.summary}`
    : null;
}

function buildsOn({ edit: later }: EditMade, { edit }: EditMade): boolean {
  const isOfLayout = (kind: string) => ['move', 'round', 'latecomer'].includes(kind);
  if (later.kind === 'latecomer' || (later.kind === 'move' && edit.kind !== 'round'))
    return isOfLayout(edit.kind);
  if (edit.kind !== 'latecomer') return false;
  return later.kind === 'round' || ('entrant' in later && later.entrant === edit.entrant.id);
}
