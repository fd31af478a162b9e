import { dirname, join } from 'node:path';
import { app, dialog, type FileFilter, type OpenDialogOptions, shell } from 'electron';
import type { Input } from '@shared/ipc/contract';
import { replayExtensions } from '@shared/replay/replay';

const pickers: Record<Input<'pickPaths'>['kind'], OpenDialogOptions> = {
  bots: { title: 'Add bots', properties: ['openFile', 'multiSelections'] },
  'bot-folders': { title: 'Add folders of bots', properties: ['openDirectory', 'multiSelections'] },
  'version-files': { title: 'Add a version', properties: ['openFile', 'multiSelections'] },
  'version-folder': { title: 'Add a folder as a version', properties: ['openDirectory'] },
  'source-file': { title: 'Follow a file', properties: ['openFile'] },
  'source-folder': { title: 'Follow a folder', properties: ['openDirectory'] },
  maps: { title: 'Add maps', properties: ['openFile', 'multiSelections'] },
  'pack-folders': { title: 'Add game packs', properties: ['openDirectory', 'multiSelections'] },
  'pack-files': {
    title: 'Add game packs',
    properties: ['openFile', 'multiSelections'],
    filters: [{ name: 'Game packs', extensions: ['zip', 'jar'] }],
  },
  tournaments: {
    title: 'Import tournaments',
    properties: ['openFile', 'multiSelections'],
    filters: [
      { name: 'Ringside tournaments', extensions: ['ringside'] },
      { name: 'All files', extensions: ['*'] },
    ],
  },
  'grading-file': { title: 'Choose a file or zip', properties: ['openFile'] },
  'grading-folder': { title: 'Choose a folder', properties: ['openDirectory'] },
  'grading-class-list': {
    title: 'Choose the class list',
    properties: ['openFile'],
    filters: [
      { name: 'Class lists', extensions: ['csv', 'tsv', 'txt'] },
      { name: 'All files', extensions: ['*'] },
    ],
  },
  replays: {
    title: 'Open a replay',
    properties: ['openFile'],
    filters: [
      { name: 'Ringside replays', extensions: [...replayExtensions] },
      { name: 'All files', extensions: ['*'] },
    ],
  },
  program: { title: 'Choose a program', properties: ['openFile', 'showHiddenFiles'] },
};

/** Electron's dialogs do not remember where they were last. */
let lastFolder: string | null = null;

const savedPaths = new Set<string>();

/** The window may ask to be shown what the user chose to save, and no other files. */
export function showSaved(path: string): void {
  if (savedPaths.has(path)) shell.showItemInFolder(path);
}

function startingFolder(): string {
  return lastFolder ?? app.getPath('home');
}

export async function pickPaths(kind: keyof typeof pickers): Promise<string[]> {
  const { filePaths } = await dialog.showOpenDialog({
    ...pickers[kind],
    defaultPath: startingFolder(),
  });
  if (filePaths[0]) lastFolder = dirname(filePaths[0]);
  return filePaths;
}

/** Null when the dialog is dismissed. */
export async function pickSavePath(
  title: string,
  fileName: string,
  filters: FileFilter[] = [],
): Promise<string | null> {
  const { filePath } = await dialog.showSaveDialog({
    title,
    filters,
    defaultPath: join(startingFolder(), fileName),
  });
  if (!filePath) return null;
  lastFolder = dirname(filePath);
  savedPaths.add(filePath);
  return filePath;
}

/** A question in a box of the system's own. Dismissing it answers no. */
export async function ask(
  message: string,
  detail: string,
  yes: string,
  no: string,
): Promise<boolean> {
  const { response } = await dialog.showMessageBox({
    type: 'warning',
    title: 'Ringside',
    message,
    detail,
    buttons: [yes, no],
    cancelId: 1,
    noLink: true,
  });
  return response === 0;
}
