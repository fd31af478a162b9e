import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { type Command, Option } from 'commander';
import { InputError } from '@shared/input-error';
import { withDestination } from '@main/files/storage-faults';
import { listBackups } from '@main/store/backups';
import { libraryFile } from '@main/store/open-library';
import { lastGoodBackup, restoreLibrary } from '@main/store/restore';
import { type CommonOptions, options } from './options';
import { print, printJson, say, table } from './output';
import type { Session } from './session';

export function addBackupCommands(program: Command, session: Session): void {
  program
    .command('backup')
    .description('save a copy of the library')
    .argument('[file]', "where to save it (default: the library's backups folder)")
    .option('--list', 'list the backups instead')
    .addOption(options.data())
    .addOption(options.json())
    .action(async (file: string | undefined, given: CommonOptions & { list?: boolean }) => {
      const folder = session.locate(given);
      if (given.list) return printBackups(folder, given);
      if (!existsSync(libraryFile(folder))) throw new InputError(`${folder} holds no library.`);
      if (file && existsSync(file))
        throw new InputError(`${file}: This file already exists. Choose another name.`);
      const { library } = await session.open(given);
      const path = file
        ? await withDestination(file, () => library.backUp(resolve(file)))
        : library.backUp();
      if (given.json) printJson({ path });
      else print(`Backed up to ${path}`);
    });

  program
    .command('restore')
    .description('set the library aside, and put a backup in its place')
    .argument('[file]', 'the backup (default: the newest that is not damaged)')
    .addOption(new Option('--empty', 'start an empty library instead'))
    .addOption(options.data())
    .addOption(options.json())
    .action(async (file: string | undefined, given: CommonOptions & { empty?: boolean }) => {
      if (file && given.empty) throw new InputError('Give a backup or --empty, not both.');
      const folder = session.locate(given);
      const restored = given.empty ? null : (file ?? lastGoodBackup(folder)?.path);
      if (restored === undefined) throw new InputError(`${folder} has no undamaged backup.`);
      const setAside = await restoreLibrary(folder, restored);
      if (given.json) return printJson({ restored, setAside });
      print(restored === null ? 'The library is now empty.' : `Restored ${restored}`);
      if (setAside) say(`The former library is kept in ${setAside}`);
    });
}

/** The way out of a damaged library. */
export function recoveryAdvice(folder: string): string {
  const backup = lastGoodBackup(folder);
  return backup
    ? `The last backup is from ${new Date(backup.madeAt).toLocaleString()}. To set the damaged file aside and go back to it: ringside restore`
    : 'There is no backup. To set the damaged file aside and start an empty library: ringside restore --empty';
}

function printBackups(folder: string, { json }: CommonOptions): void {
  const backups = listBackups(folder);
  if (json) return printJson(backups);
  if (backups.length === 0) return say('There are no backups. Make one with: ringside backup');
  const rows = backups.map(({ madeAt, path }) => [new Date(madeAt).toLocaleString(), path]);
  print(table(['Made', 'File'], rows));
}
