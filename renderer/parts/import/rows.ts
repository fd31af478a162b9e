import type { HeldFile, ProposedSubmission } from '@shared/ipc/import';
import { missingName } from '@shared/records/hand-in';

/** A submission in the preview, as the organiser has corrected it so far. */
export interface Row extends ProposedSubmission {
  readonly key: number;
  readonly isLeftOut: boolean;
}

/** What saving would do with a row. A conflict must be settled first; a refusal need not be. */
export interface Fate {
  readonly kind: 'new-entry' | 'new-version' | 'unchanged' | 'left-out' | 'refused' | 'conflict';
  readonly label: string;
  readonly problem?: string;
  /** The problem is with the author, and not with the name. */
  readonly needsAuthor?: boolean;
  /** Worth knowing, and no obstacle. */
  readonly note?: string;
}

/** What the library would make of one row, leaving the other rows aside. */
export interface Outlook {
  readonly fate: Fate;
  /** Null for a new entry. */
  readonly entryId: number | null;
}

export const isWanted = (row: Row) => !row.isLeftOut && row.problem === null;

const identityOf = ({ author, name }: Pick<Row, 'author' | 'name'>) =>
  JSON.stringify([author.trim(), name.trim()]).normalize();

export const newEntry: Outlook = { fate: { kind: 'new-entry', label: 'New entry' }, entryId: null };

export function fatesOf(
  rows: readonly Row[],
  outlookOf: (row: Row) => Outlook = () => newEntry,
): Fate[] {
  const byEntry = Map.groupBy(rows.filter(isWanted), (row) => outlookOf(row).entryId);
  const rivals = Map.groupBy(rows.filter(isWanted), identityOf);
  const conflict = (problem: string): Fate => ({ kind: 'conflict', label: 'Rename', problem });
  const fateOf = (row: Row): Fate => {
    if (row.isLeftOut) return { kind: 'left-out', label: 'Left out' };
    if (row.problem !== null) return { kind: 'refused', label: 'Not a bot', problem: row.problem };
    if (row.name.trim() === '') return conflict('This bot needs a name.');
    if (rivals.get(identityOf(row))?.length !== 1) {
      return conflict('Another bot here has the same name and author.');
    }
    const { fate, entryId } = outlookOf(row);
    if (entryId === null || byEntry.get(entryId)?.length === 1) return fate;
    return conflict('Another bot here would be a version of the same entry.');
  };
  return rows.map((row) => withQuestion(fateOf(row), row));
}

/** Asks for an author whom the export left out or only numbered. The bot can be saved without. */
function withQuestion(fate: Fate, { handIn, author, isLeftOut }: Row): Fate {
  const isOpen = handIn?.isNameMissing && /^(\d*|anon_\w+)$/.test(author.trim());
  if (!isOpen || isLeftOut || fate.problem) return fate;
  return { ...fate, problem: `${missingName(handIn)} Type the author’s name.`, needsAuthor: true };
}

/** Adds files to others. If any path is taken, the newcomers go in a folder of their own. */
export function joinFiles(
  files: readonly HeldFile[],
  newcomers: readonly HeldFile[],
  folder: string,
): HeldFile[] {
  const taken = new Set(files.map(({ path }) => path.toLowerCase()));
  const clashes = newcomers.some(({ path }) => taken.has(path.toLowerCase()));
  const prefix = clashes ? `${folder.replace(/[/\\]|^\.+/g, '').trim() || 'merged'}/` : '';
  return [...files, ...newcomers.map((file) => ({ ...file, path: prefix + file.path }))];
}

/** Whether splitting it would part its programs. What a platform says is one person's is not in doubt. */
export function mayBeSeveralBots({ handIn, files, mainFile, choice }: Row): boolean {
  if (handIn || !choice) return false;
  const programs = new Set([mainFile, ...choice.others.map((other) => other.mainFile)]);
  return splitFiles(files.filter(({ path }) => programs.has(path))).size > 1;
}

/** One part for each top-level folder, and for each top-level file name: `a.h` goes with `a.c`. */
export function splitFiles(files: readonly HeldFile[]): Map<string, HeldFile[]> {
  return Map.groupBy(files, ({ path }) => path.replace(/\/.*|(?<=.)\.[^./]*$/, ''));
}
