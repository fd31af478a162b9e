import type { EditMade, LogEntry, PlayEntry } from '../log';

/** The edits that have not been undone, oldest first. */
export function standingEdits(log: readonly LogEntry[]): EditMade[] {
  const undone = undoneIn(log);
  return log.filter((entry) => entry.type === 'edit').filter(({ id }) => !undone.has(id));
}

/** The version of the pack that the last of these edits went over to, if any did. */
export function mendedPackHash(standing: readonly EditMade[]): string | undefined {
  return standing.flatMap(({ edit }) => (edit.kind === 'pack' ? edit.packHash : [])).at(-1);
}

/**
 * All progress, but for some Swiss pairings: those that an edit brought about and took with it when
 * undone, and those that were dropped before the room had seen them.
 */
export function standingPlayEntries(log: readonly LogEntry[]): PlayEntry[] {
  const undone = undoneIn(log);
  const unpairedAt = new Map<string, number>();
  for (const [index, entry] of log.entries()) {
    if (entry.type !== 'edit' && entry.type !== 'undo') continue;
    for (const round of entry.unpairs ?? []) unpairedAt.set(round, index);
  }
  let followsUndone = false;
  return log.filter((entry, index): entry is PlayEntry => {
    if (entry.type === 'edit') followsUndone = undone.has(entry.id);
    else if (entry.type === 'result' || entry.type === 'undo') followsUndone = false;
    // Other rulings are keyed by what they rest on, and lapse by themselves.
    return entry.type === 'paired'
      ? !followsUndone && index >= (unpairedAt.get(entry.round) ?? 0)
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
