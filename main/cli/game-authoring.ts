import { join } from 'node:path';
import { type Command, Option } from 'commander';
import type { PackCheck, PackFinding } from '@shared/debugging/pack-check';
import { InputError } from '@shared/input-error';
import { counted } from '@shared/words';
import { checkPack } from '@main/features/games/check/check-pack';
import { newPack, type NewPackLanguage, newPackLanguages } from '@main/features/games/new-pack';
import { type CommonOptions, options } from './options';
import { indented, print, printJson, say } from './output';
import { withProgressBar } from './progress-bar';
import { warnAboutLanguages } from './sandbox-warning';
import type { Session } from './session';

/** The parts of `ringside game` for someone who is writing a pack. */
export function addAuthoringCommands(command: Command, session: Session): void {
  command
    .command('new')
    .description('write a small working game to start from')
    .argument('<folder>', 'where to write it; the game is named after the folder')
    .addOption(
      new Option('--language <language>', 'of the referee and the bots')
        .choices(newPackLanguages)
        .default('javascript'),
    )
    .addOption(options.data().hideHelp())
    .addOption(options.json())
    .action((folder: string, given: NewOptions) => create(session, folder, given));
  command
    .command('check')
    .description('play a pack with good and bad bots, and say what to mend')
    .argument('<path>', "the pack's folder, or a zip of it")
    .addOption(options.data())
    .addOption(options.json())
    .action((path: string, given: CommonOptions) => check(session, path, given));
}

interface NewOptions extends CommonOptions {
  readonly language: NewPackLanguage;
}

async function create(session: Session, folder: string, given: NewOptions): Promise<void> {
  const { id, name, paths } = await newPack(session.installation, folder, given.language);
  if (given.json) return printJson({ id, name, files: paths });
  print(`Wrote the game ${name}, with the id ${id}:`);
  print(indented(paths.map((path) => join(folder, path)).join('\n')));
  print(`Next: ringside game check ${/^[\w./-]+$/.test(folder) ? folder : `"${folder}"`}`);
}

async function check(session: Session, path: string, given: CommonOptions): Promise<void> {
  const services = await session.open(given);
  const outcome = await withProgressBar(services.jobs, () =>
    checkPack(services, path, (languages) => warnAboutLanguages(services, languages)),
  );
  const { game, faults, warnings, matchesPlayed } = outcome;
  if (given.json) printJson(checkJson(outcome));
  for (const warning of warnings) say(`Warning: ${describe(warning)}`);
  if (!game || faults.length > 0) throw new InputError(faults.map(describe).join('\n'));
  if (given.json) return;
  const remark = warnings.length > 0 ? `, with ${counted(warnings.length, 'warning')}` : '';
  print(`${game.name} passed its check in ${counted(matchesPlayed, 'match', 'matches')}${remark}.`);
}

function describe({ message, output, traffic }: PackFinding): string {
  const replies = traffic?.exchanges.at(-1)?.replies?.map(({ seat, ...reply }) => {
    const said = reply.kind === 'lines' ? JSON.stringify(reply.lines).slice(0, 100) : reply.kind;
    return `seat ${seat}: ${said}`;
  });
  return [
    message,
    ...(replies?.length ? ['The last replies:', indented(replies.join('\n'))] : []),
    ...(output ? ['The output on stderr:', indented(output)] : []),
  ].join('\n');
}

function checkJson({ game, faults, warnings, matchesPlayed }: PackCheck) {
  const findingJson = ({ message, output }: PackFinding) => ({ message, output: output ?? '' });
  return {
    ok: faults.length === 0,
    game: game && { id: game.id, name: game.name, seats: game.seats },
    matches: matchesPlayed,
    faults: faults.map(findingJson),
    warnings: warnings.map(findingJson),
  };
}
