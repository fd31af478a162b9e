import { resolve } from 'node:path';
import type { Command } from 'commander';
import { itemAt } from '@shared/collections';
import { type Grading, type Group, titleOf } from '@shared/grading/grading';
import { squashed } from '@shared/grading/names';
import { standardScheme } from '@shared/grading/scheme';
import { InputError } from '@shared/input-error';
import { listed, quoted } from '@shared/words';
import { alikeSources } from '@main/features/grading/alike-sources';
import { changeGrading } from '@main/features/grading/change-grading';
import { createGrading } from '@main/features/grading/create-grading';
import { readClass } from '@main/features/grading/read-hand-ins';
import { readClassList } from '@main/features/grading/read-class-list';
import { addLateGroups, heldFiles, redoGroup } from '@main/features/grading/redo';
import { gradingReport, marksCsv } from '@main/features/grading/report';
import { writeAtomically } from '@main/files/write-atomically';
import type { Services } from '@main/services';
import { chooseGame } from './choose-game';
import {
  addClassListOptions,
  classListFrom,
  type ClassListOptions,
  reviewClassList,
} from './class-list-options';
import { followGrading } from './follow-grading';
import { readLateHandIns, readOwnFiles } from './grade-hand-ins';
import { gradingJson, gradingText } from './grade-report';
import { storedFilesFor, storedLateFiles } from './grade-stored-bots';
import { sayHandInNotes } from './hand-in-notes';
import { checkWritable, readNamedMaps, saveNamedMap } from './inputs';
import { chooseMainFiles, mainOption, type MainOptions } from './main-files';
import { findNamedBot } from './named-bots';
import { type CommonOptions, options, repeated, type TermOptions, termsFrom } from './options';
import { print, printJson } from './output';
import { resumeOnPack } from './pack-version';
import { addSchemeOptions, schemeFrom, type SchemeOptions } from './scheme-options';
import type { Session } from './session';

interface GradeOptions
  extends CommonOptions, TermOptions, MainOptions, SchemeOptions, ClassListOptions {
  readonly game?: string;
  readonly entries?: string;
  readonly reference?: string;
  readonly map?: string[];
  readonly format?: string;
  readonly name?: string;
  readonly csv?: string;
  readonly jobs?: number;
  readonly resume?: boolean;
  readonly redo?: string;
  readonly with?: string;
  readonly late?: string;
  readonly author?: string;
  readonly confirm?: string[];
  /** False for `--no-champion`. */
  readonly champion?: string[] | false;
}

const reopening = ['resume', 'redo', 'late', 'confirm', 'champion'] as const;
const fixedOnceBegun = [
  'entries',
  'reference',
  'map',
  'format',
  'name',
  'seed',
  'set',
  'timeLimit',
] as const;

export function addGradeCommand(program: Command, session: Session): void {
  const command = program
    .command('grade')
    .description('play a class against a reference bot and each other, and give each a band')
    .addOption(options.game())
    .option('--entries <folder|zip>', "holds everyone's submissions")
    .option('--reference <bot>', "the bot to beat (default: the game's own choice of house bot)")
    .option('--map <name|file>', 'may be repeated (default: the built-in maps)', repeated)
    .option('--format <format>', 'of the tournament (default: round-robin, or swiss above 16)')
    .option('--name <name>', 'the name to show in the window');
  addSchemeOptions(addClassListOptions(command))
    .option('--csv <file>', 'save the marks for a spreadsheet')
    .addOption(mainOption())
    .addOption(options.seed())
    .addOption(options.set())
    .addOption(options.timeLimit())
    .option('--resume', 'continue the newest grading, or print it again if it is finished')
    .option('--redo <submission>', 'play one submission of the newest grading again')
    .option('--with <bot>', 'new files for --redo, or a new download of the whole class')
    .option('--late <bot>', 'add a submission to the newest grading')
    .option('--author <name>', 'whose the --late submission is')
    .option('--confirm <submission>', 'keep a mark that is flagged; may be repeated', repeated)
    .option(
      '--champion <submission>',
      'decide a title that no match did; may be repeated',
      repeated,
    )
    .option('--no-champion', 'give such a title to nobody')
    .addOption(options.jobs())
    .addOption(options.data())
    .addOption(options.json())
    .action(async (given: GradeOptions) => {
      const { csv } = given;
      if (given.with !== undefined && given.redo === undefined)
        throw new InputError('--with needs --redo, to say whose files they are.');
      if (given.author !== undefined && given.late === undefined)
        throw new InputError('--author needs --late, to say which files are theirs.');
      if (csv) await checkWritable(csv);
      if (csv && given.classList && resolve(csv) === resolve(given.classList))
        throw new InputError(`${csv}: The marks would overwrite the class list.`);
      const isReopened = reopening.some((option) => given[option] !== undefined);
      const id = await (isReopened ? reopen(session, given) : begin(session, given));
      const services = await session.open(given);
      await followGrading(services, id, session.signal);
      await decide(services, id, given);

      const [report, alike] = [gradingReport(services, id), await alikeSources(services, id)];
      if (given.json) printJson(gradingJson(report, alike));
      else print(gradingText(report, alike));
      if (csv) await writeAtomically(csv, marksCsv(report));
    });
}

async function begin(session: Session, given: GradeOptions) {
  if (given.game === undefined) throw new InputError('Name the game with --game.');
  if (!given.entries) throw new InputError('Name the folder or zip of submissions with --entries.');
  const { game, houseBots } = await chooseGame(session, given.game, given);
  const services = await session.open(given);
  const shelf = { game, houseBots, library: services.library };
  const reference = given.reference === undefined ? null : findNamedBot(shelf, given.reference);
  const maps = await readNamedMaps(services.library, game, given.map);
  const classList = classListFrom(given);
  const request = {
    ...termsFrom(game.id, given),
    name: given.name?.trim() ?? '',
    entries: given.entries,
    reference: reference?.stored?.id ?? given.reference ?? null,
    classList,
    format: given.format ?? null,
    mapVersionIds: maps.map((map) => saveNamedMap(services.library, game, map)),
    scheme: schemeFrom(standardScheme, given),
  };
  const handedIn = await readClass(given.entries);
  sayHandInNotes(handedIn);
  if (classList) reviewClassList(await readClassList(classList, handedIn));
  return createGrading(services, request, await chooseMainFiles(services, game, handedIn, given));
}

async function reopen(session: Session, given: GradeOptions): Promise<number> {
  const services = await session.open(given);
  const { library } = services;
  const { gradings, folder } = library;
  if (fixedOnceBegun.some((option) => given[option] !== undefined))
    throw new InputError('A grading keeps the submissions and match options that it began with.');
  const id = gradings.list().find(({ isArchived }) => !isArchived)?.id;
  if (id === undefined) throw new InputError(`${folder}: There is no grading to resume.`);
  await resumeOnPack(session, { kind: 'grading', id }, given);

  const grading = gradings.get(id);
  const { groups } = grading;
  const redone = given.redo === undefined ? null : groupNamed(grading, given.redo);
  if (given.main && !redone && !given.late)
    throw new InputError('--main needs --redo, to say which submission to play again.');
  const own = redone ? await filesToRedo(services, grading, redone, given) : [];
  const read = given.late
    ? await lateFiles(services, grading, given.late, given.author?.trim())
    : [];
  const chosen = await chooseMainFiles(services, grading.game, [...own, ...read], {
    main: given.main,
    timeLimit: grading.timeLimitMs ?? undefined,
  });
  const late = chosen.slice(own.length);
  sayHandInNotes(chosen);
  const classList = classListFrom(given);
  if (classList) {
    reviewClassList(await readClassList(classList, [...groups, ...late]));
    await changeGrading(services, id, { kind: 'class-list', ...classList });
  }
  await changeGrading(services, id, { kind: 'scheme', scheme: schemeFrom(grading.scheme, given) });
  if (redone) await redoGroup(library, id, redone.id, own.length > 0 ? itemAt(chosen, 0) : null);
  if (late.length > 0) await addLateGroups(library, id, late);
  return id;
}

/** Empty when the same files are to play again as they are. */
async function filesToRedo(
  services: Services,
  grading: Grading,
  group: Group,
  given: GradeOptions,
) {
  const { name, author } = group;
  if (!given.with) return given.main && !given.late ? [heldFiles(services.library, group)] : [];
  const files =
    storedFilesFor(services, grading, group, given.with) ??
    (await readOwnFiles(grading.groups, group, given.with));
  return [{ ...files, name, author }];
}

async function lateFiles(services: Services, grading: Grading, bot: string, author?: string) {
  const stored = storedLateFiles(services, grading, bot, author);
  return stored ? [stored] : readLateHandIns(grading.groups, bot, author);
}

/** After the play, so that a decision is made on the results that are printed. */
async function decide(services: Services, id: number, { champion, confirm = [] }: GradeOptions) {
  const grading = services.library.gradings.get(id);
  if (champion !== undefined) {
    const championIds = (champion || []).map((name) => groupNamed(grading, name).id);
    await changeGrading(services, id, { kind: 'title', championIds });
  }
  for (const name of confirm) {
    const { id: groupId, mark: old } = groupNamed(grading, name);
    if (!old)
      throw new InputError(`${quoted(name)} has no mark to confirm. Give one in the window.`);
    await changeGrading(services, id, {
      kind: 'mark',
      groupId,
      mark: { ...old, grounds: undefined },
    });
  }
}

function groupNamed({ groups }: Grading, wanted: string): Group {
  const exact = groups.filter((group) => titleOf(group) === wanted);
  const loose = groups.filter(({ name, author }) =>
    [name, author].some((text) => text && squashed(text) === squashed(wanted)),
  );
  const [only, second] = exact.length > 0 ? exact : loose;
  if (only && !second) return only;
  const titles = (second ? loose : groups).map((group) => `"${titleOf(group)}"`);
  throw new InputError(
    `${quoted(wanted)} does not name exactly one submission. Choose ${listed(titles, 'or')}.`,
  );
}
