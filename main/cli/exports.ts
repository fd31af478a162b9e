import { extname } from 'node:path';
import { type Command, Option } from 'commander';
import { plainText } from '@shared/plain-text';
import type { Scheme } from '@shared/exports/bracket-svg/palette';
import { exportKindIds, exportKinds, seasonExportKindIds } from '@shared/exports/kinds';
import { InputError } from '@shared/input-error';
import { describeImport } from '@shared/ipc/exports';
import { listed, quoted } from '@shared/words';
import { exportSeason } from '@main/features/exports/export-season';
import { type ExportOrder, exportTournament } from '@main/features/exports/export-tournament';
import { importTournamentFile } from '@main/features/exports/import-tournament';
import { runTransfer, type Transfer } from '@main/features/exports/transfer';
import type { Services } from '@main/services';
import { chooseTournament } from './choose-tournament';
import { type CommonOptions, options } from './options';
import { print, printJson } from './output';
import { withProgressBar } from './progress-bar';
import type { Session } from './session';

interface ExportOptions extends CommonOptions {
  readonly tournament?: number;
  readonly season?: string;
  readonly matches?: boolean;
  readonly theme: Scheme;
}

const kinds = exportKindIds.filter((kind) => kind !== 'png');
const extensions = listed(
  [...new Set(kinds.map((kind) => `.${exportKinds[kind].extension}`))],
  'or',
);

export function addExportCommands(program: Command, session: Session): void {
  program
    .command('export')
    .description('save a tournament, its results or its bracket, or a season')
    .argument('<file>', `the extension chooses what is saved: ${extensions}`)
    .addOption(options.tournament('which one (default: the newest)'))
    .addOption(
      new Option('--season <name>', 'a season instead, as .html or .csv').conflicts([
        'tournament',
        'matches',
      ]),
    )
    .option('--matches', 'for .csv: every match, instead of the standings')
    .addOption(new Option('--theme <name>', 'for .svg').choices(['dark', 'light']).default('dark'))
    .addOption(options.data())
    .action(async (file: string, given: ExportOptions) => {
      if (given.season !== undefined) return saveSeason(session, given.season, file, given);
      const kind = kindOf(file, given);
      const services = await session.open(given);
      const all = services.library.tournaments.list();
      if (all.length === 0) throw new InputError('This library has no tournament to export.');
      const { id, name } = chooseTournament(all, given.tournament);
      await transferFile(services, 'export', file, (transfer) =>
        exportTournament(services, { id, kind, scheme: given.theme }, file, transfer),
      );
      print(`Saved ${plainText(name)} as ${file}.`);
    });

  program
    .command('import')
    .description('add a tournament file to the library, with its bots, maps and replays')
    .argument('<file>', 'a .ringside file')
    .addOption(options.data())
    .addOption(options.json())
    .action(async (file: string, given: CommonOptions) => {
      const services = await session.open(given);
      const outcome = await transferFile(services, 'import', file, (transfer) =>
        importTournamentFile(services.library, file, transfer),
      );
      if (given.json) printJson(outcome);
      else print(`${plainText(describeImport(outcome))} Its id is ${outcome.id}.`);
    });
}

async function saveSeason(session: Session, name: string, file: string, given: CommonOptions) {
  const kind = seasonExportKindIds.find((one) => exportKinds[one].extension === extensionOf(file));
  if (!kind) throw new InputError(`${file}: For a season, the name must end in .html or .csv.`);
  const services = await session.open(given);
  const { seasons } = services.library;
  const id = seasons.idOf(name);
  if (id === null) {
    const names = seasons.list().map((season) => quoted(season.name));
    const choices = names.length > 0 ? ` Choose ${listed(names, 'or')}.` : '';
    throw new InputError(`There is no season called ${quoted(name)}.${choices}`);
  }
  await exportSeason(services, id, kind, file);
  print(`Saved ${plainText(name)} as ${file}.`);
}

function extensionOf(file: string): string {
  return extname(file).slice(1).toLowerCase();
}

function kindOf(file: string, { matches }: ExportOptions): ExportOrder['kind'] {
  const extension = extensionOf(file);
  if (extension === exportKinds.png.extension)
    throw new InputError(
      `${file}: Only the window can draw a PNG. Use its Export menu, or save an .svg.`,
    );
  const kind = kinds.find((candidate) => exportKinds[candidate].extension === extension);
  if (!kind) throw new InputError(`${file}: The name must end in ${extensions}.`);
  if (matches && kind !== 'standings') throw new InputError('--matches is for a .csv file.');
  return matches ? 'matches' : kind;
}

function transferFile<Result>(
  { jobs }: Services,
  kind: 'import' | 'export',
  file: string,
  work: (transfer: Transfer) => Promise<Result>,
): Promise<Result> {
  return withProgressBar(jobs, () => runTransfer(jobs, kind, file, work));
}
