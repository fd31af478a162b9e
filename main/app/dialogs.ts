import { dirname, join } from 'node:path';
import { app, dialog, type FileFilter, type OpenDialogOptions } from 'electron';
import type { Input } from '@shared/ipc/contract';

const pickers: Record<Input<'pickPaths'>['kind'], OpenDialogOptions> = {
  bots: { title: 'Add bots', properties: ['openFile', 'multiSelections'] },
  'bot-folders': { title: 'Add folders of bots', properties: ['openDirectory', 'multiSelections'] },
  'source-file': { title: 'Follow a file', properties: ['openFile'] },
  'source-folder': { title: 'Follow a folder', properties: ['openDirectory'] },
  maps: { title: 'Add maps', properties: ['openFile', 'multiSelections'] },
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
  program: { title: 'Choose a program', properties: ['openFile', 'showHiddenFiles'] },
};

/** Electron's dialogs do not remember where they were last. */
let lastFolder: string | null = null;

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
  return filePath;
}
