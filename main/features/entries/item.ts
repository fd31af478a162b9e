/** A file, on disk or in a zip. Its size is known before any of it is read. */
export interface FileItem {
  readonly kind: 'file';
  readonly name: string;
  readonly size: number;
  readonly read: () => Promise<Uint8Array>;
}

export interface FolderItem {
  readonly kind: 'folder';
  readonly name: string;
  /** In name order, without clutter or links. */
  readonly list: () => Promise<Item[]>;
}

/** A zip can be opened like a folder, or kept as one of a bot's own files. */
export interface ZipItem extends Omit<FileItem, 'kind'>, Omit<FolderItem, 'kind'> {
  readonly kind: 'zip';
}

/** Nothing is read until it is asked for, so a fault costs only the submission that holds it. */
export type Item = FileItem | FolderItem | ZipItem;

export function isZipName(name: string): boolean {
  return /\.zip$/i.test(name);
}

/** The name without its extension. A folder has none. */
export function stemOf({ kind, name }: Item): string {
  return kind === 'folder' ? name : name.replace(/(?<=.)\.[^.]*$/, '');
}

export function once<Value>(load: () => Promise<Value>): () => Promise<Value> {
  let loading: Promise<Value> | undefined;
  return () => (loading ??= load());
}
