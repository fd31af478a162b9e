import type { Command } from 'commander';
import { plainText } from '@shared/plain-text';
import { InputError } from '@shared/input-error';
import { findNamedVersion } from '@shared/records/bot-names';
import { describeVersion } from '@shared/records/version-labels';
import { capitalised } from '@shared/words';
import { labelVersion, makeVersionCurrent } from '@main/features/entries/change-version';
import { entryJson, versionsTable } from './list-report';
import { type CommonOptions, options } from './options';
import { print, printJson, say } from './output';
import type { Session } from './session';

interface EntryOptions extends CommonOptions {
  readonly game?: string;
  readonly label?: string;
  readonly note?: string;
  readonly current?: boolean;
}

export function addEntryCommand(program: Command, session: Session): void {
  program
    .command('entry')
    .description("list an entry's versions, label one, or make one current")
    .argument('<name[@version]>', 'an entry; its current version, unless a number or label follows')
    .option('--game <id>', 'look only at the entries of this game')
    .option('--label <text>', 'give the version a short name; "" removes it')
    .option('--note <text>', 'say what the version changed; "" removes it')
    .option('--current', 'make the version the one that plays from now on')
    .addOption(options.data())
    .addOption(options.json())
    .action((name: string, given: EntryOptions) => run(session, name, given));
}

async function run(session: Session, name: string, given: EntryOptions): Promise<void> {
  const library = (await session.openIfPresent(given))?.library;
  if (!library) throw new InputError(`${session.folder}: There is no library here.`);
  const { entries, games } = library;
  const game = given.game === undefined ? null : games.get(given.game).id;
  const offered = entries.list().filter((entry) => entry.game === (game ?? entry.game));
  const found = findNamedVersion(offered, name, (id) => entries.versionsOf(id));
  if (!found)
    throw new InputError(`${name}: No entry has this name. To see them: ringside list entries`);

  const { entry, version } = found;
  const { label = version.label, note = version.note } = given;
  library.transaction(() => {
    if ((given.label ?? given.note) !== undefined)
      labelVersion(library, version.id, { label, note });
    if (given.current) makeVersionCurrent(library, version.id);
  });

  const changed = entries.get(entry.id);
  if (given.current)
    say(plainText(`${capitalised(describeVersion(changed.current))} of ${entry.name} is current.`));
  if (given.json) printJson(entryJson(library, changed));
  else print(versionsTable(library, changed));
}
