import type { HeldFile, ProposedSubmission, Selection } from '@shared/ipc/import';
import type { ImportReport } from '@shared/records/entries';
import { create } from 'zustand';
import { call } from '@renderer/api/bridge';
import type { Purpose } from './purpose';
import { isWanted, joinFiles, type Row, splitFiles } from './rows';

interface ImportState {
  /** In submission order. The preview is open while there are any, or some are being read. */
  readonly rows: readonly Row[];
  /** The rows before each regrouping, for undo. */
  readonly history: readonly (readonly Row[])[];
  readonly readsUnderWay: number;
  /** Null adds entries to the game. */
  readonly purpose: Purpose | null;
  /** Whether closing the preview would lose something that was typed or chosen. */
  readonly isCorrected: boolean;
  /** Hidden with its corrections, until the same files are previewed again. */
  readonly isSetAside: boolean;
  readonly isPasting: boolean;
  /** The last import's, until it is dismissed. */
  readonly report: ImportReport | null;
}

const closed = {
  rows: [],
  history: [],
  readsUnderWay: 0,
  purpose: null,
  isCorrected: false,
  isSetAside: false,
  isPasting: false,
};

/** Outside any component, because the menu can start an import from another screen. */
export const useImport = create<ImportState>(() => ({ ...closed, report: null }));

export function hasPreview({ rows, history, readsUnderWay, isSetAside }: ImportState): boolean {
  return !isSetAside && rows.length + history.length + readsUnderWay > 0;
}

let lastKey = 0;
let cancellations = 0;

let lastSource: string | undefined;

type Found = ProposedSubmission & { readonly isLeftOut?: boolean };

const toRow = (found: Found): Row => ({ isLeftOut: false, ...found, key: ++lastKey });

/** Opens the preview for something other than entries. `source` names the files that `read` reads. */
export async function previewFor(purpose: Purpose, read: () => Promise<Found[]>, source?: string) {
  if (useImport.getState().isSetAside && source !== undefined && source === lastSource)
    return useImport.setState({ purpose, isSetAside: false });
  await cancelImport();
  lastSource = source;
  useImport.setState({ purpose });
  await preview(read);
}

/** Adds to the preview, opening it if need be. */
export async function preview(read: () => Promise<Found[]>): Promise<void> {
  if (useImport.getState().isSetAside) await cancelImport();
  const began = cancellations;
  useImport.setState(({ readsUnderWay }) => ({ readsUnderWay: readsUnderWay + 1, report: null }));
  let added: Row[] = [];
  try {
    added = (await read()).map(toRow);
  } finally {
    if (began === cancellations) {
      useImport.setState(({ rows, readsUnderWay }) => ({
        rows: [...rows, ...added],
        history: [],
        readsUnderWay: readsUnderWay - 1,
      }));
      if (!hasPreview(useImport.getState())) useImport.setState({ purpose: null });
    }
  }
}

export function cancelImport(): Promise<void> {
  cancellations++;
  useImport.setState(closed);
  return call('discardImport');
}

export async function saveImport(game: string): Promise<void> {
  const { rows } = useImport.getState();
  const refused = rows.flatMap(({ origin, name, author, problem, isLeftOut }) =>
    problem === null || isLeftOut ? [] : [{ origin, name, author, problem }],
  );
  const added = await call('saveImport', { game, submissions: rows.filter(isWanted), refused });
  const reasons = refused.map(({ origin, problem }) => `${origin}: ${problem}`);
  useImport.setState({ ...closed, report: { added, refused: reasons } });
}

export function editRow(key: number, change: Partial<Pick<Row, 'name' | 'author' | 'isLeftOut'>>) {
  const edit = (rows: readonly Row[]) =>
    rows.map((row) => (row.key === key ? { ...row, ...change } : row));
  // Undoing a regrouping keeps what has been typed since.
  useImport.setState(({ rows, history }) => ({
    rows: edit(rows),
    history: history.map(edit),
    isCorrected: true,
  }));
}

/** Positions count from 0. */
export function moveRow(key: number, position: number): void {
  useImport.setState(({ rows }) => {
    const others = rows.filter((row) => row.key !== key);
    const moved = rows.filter((row) => row.key === key);
    return { rows: others.toSpliced(Math.max(0, position), 0, ...moved), isCorrected: true };
  });
}

export function undoRegrouping(): void {
  useImport.setState(({ rows, history }) => ({
    rows: history.at(-1) ?? rows,
    history: history.slice(0, -1),
  }));
}

function replaceRows(...replacements: [old: Row, next: readonly Row[]][]): void {
  const byKey = new Map(replacements.map(([{ key }, next]) => [key, next]));
  // Names and ticks may have changed while the main process was being asked.
  const replace = (row: Row) => {
    const { key, name, author, isLeftOut } = row;
    const next = byKey.get(key) ?? [row];
    return next.map((made) => (made.key === key ? { ...made, name, author, isLeftOut } : made));
  };
  useImport.setState(({ rows, history }) => ({
    rows: rows.flatMap(replace),
    history: [...history, rows],
    isCorrected: true,
  }));
}

async function reviewed(row: Row, change: Partial<Selection>): Promise<Row> {
  return { ...row, ...(await call('reviewSelection', { ...row, ...change })) };
}

/** The row with these files instead, or no row if there are none. It keeps its main file if it can. */
async function holding(row: Row, files: readonly HeldFile[]): Promise<Row[]> {
  if (files.length === 0) return [];
  const keepsMain = files.some(({ path }) => path === row.mainFile);
  return [
    await reviewed(
      row,
      keepsMain ? { files } : { files, mainFile: null, language: null, choice: null },
    ),
  ];
}

const without = (row: Row, files: readonly HeldFile[]) =>
  row.files.filter(({ id }) => files.every((file) => file.id !== id));

export async function correct(row: Row, change: Partial<Selection>): Promise<void> {
  replaceRows([row, [await reviewed(row, change)]]);
}

/** Shows the main file that an earlier choice or a trial gives a row. That is no correction. */
export async function tryPrograms(game: string, row: Row): Promise<void> {
  const { language, mainFile, choice, hash } = await call('tryPrograms', { game, selection: row });
  const settle = (rows: readonly Row[]) =>
    rows.map((now) =>
      now.key === row.key && now.files === row.files
        ? { ...now, language, mainFile, choice, hash }
        : now,
    );
  useImport.setState(({ rows, history }) => ({ rows: settle(rows), history: history.map(settle) }));
}

export async function splitRow(row: Row): Promise<void> {
  const parts: Row[] = [];
  for (const [name, files] of splitFiles(row.files)) {
    parts.push(...(await holding(toRow({ ...row, name }), files)));
  }
  replaceRows([row, parts]);
}

export async function mergeRows(row: Row, target: Row): Promise<void> {
  const merged = await holding(target, joinFiles(target.files, row.files, row.name));
  replaceRows([row, []], [target, merged]);
}

/** With no target, the files become a bot of their own. */
export async function moveFiles(
  row: Row,
  files: readonly HeldFile[],
  target: Row | null,
): Promise<void> {
  const rest = await holding(row, without(row, files));
  if (target) {
    const joined = await holding(target, joinFiles(target.files, files, row.name));
    return replaceRows([row, rest], [target, joined]);
  }
  const [name = row.name] = splitFiles(files).keys();
  replaceRows([row, [...rest, ...(await holding(toRow({ ...row, name }), files))]]);
}

export async function leaveFilesOut(row: Row, files: readonly HeldFile[]): Promise<void> {
  replaceRows([row, await holding(row, without(row, files))]);
}
