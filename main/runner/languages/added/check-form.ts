import { isClutter } from '@shared/clutter';
import { InputError } from '@shared/input-error';
import {
  type AddedLanguage,
  type Language,
  type LanguageForm,
  type LanguageProblems,
  languageSchema,
} from '@shared/languages';
import { quoted } from '@shared/words';
import { runtimeForReading, runtimes } from '../registry';
import { parseCommand, placeholdersIn } from './commands';
import { locate, startsTool } from './tools';

const maxNameLength = 30;
/** Hand-ins hold these beside their code, whatever the language. */
const notSource = /^\.(zip|rar|7z|gz|tar|exe|txt|md|pdf|docx?|csv|json|xml|html|png|jpe?g)$/;

type Checked =
  | { readonly language: AddedLanguage; readonly problems: null }
  | { readonly language: null; readonly problems: LanguageProblems };

/** Reads a form as a new language, or as the one that `id` names. */
export async function checkForm(form: LanguageForm, id: Language | null): Promise<Checked> {
  const name = form.name.trim().replace(/\s+/g, ' ').normalize();
  const typed = form.extensions.toLowerCase().match(/[^\s,;]+/g) ?? [];
  const extensions = [...new Set(typed.map((each) => each.replace(/^\*?\.?/, '.')))];
  const [build, run] = [form.build.trim(), form.run.trim()];
  const language = { id: id ?? idFor(name, extensions), name, extensions, build, run };

  const problems: LanguageProblems = {};
  const checks = [
    ['name', () => checkName(language, id)],
    ['extensions', () => checkExtensions(extensions, id)],
    ['build', () => checkBuild(build)],
    ['run', () => checkRun(run, build)],
  ] as const;
  for (const [field, check] of checks) {
    try {
      await check();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      problems[field] = error.message;
    }
  }
  return Object.keys(problems).length > 0
    ? { language: null, problems }
    : { language, problems: null };
}

/** The same on every computer, so that bots from another library find their language by its name. */
function idFor(name: string, [extension = '']: readonly string[]): Language {
  const simplified = (text: string) =>
    (
      text
        .toLowerCase()
        .replaceAll('#', 'sharp')
        .replaceAll('+', 'p')
        .match(/[a-z\d]+/g) ?? []
    )
      .join('-')
      .slice(0, 40);
  return languageSchema.safeParse(simplified(name)).data ?? simplified(`language ${extension}`);
}

function checkName({ id, name }: AddedLanguage, ownId: Language | null): void {
  if (name === '') throw new InputError('Give the language a name.');
  if (name.length > maxNameLength || /\p{Cc}/u.test(name))
    throw new InputError(`A language’s name is plain text, of up to ${maxNameLength} characters.`);
  const twin = runtimes.find(
    (other) =>
      other.id !== ownId && (other.id === id || other.name.toLowerCase() === name.toLowerCase()),
  );
  if (twin) throw new InputError(`The name ${quoted(name)} is taken by ${twin.name}.`);
}

function checkExtensions(extensions: readonly string[], ownId: Language | null): void {
  if (extensions.length === 0) throw new InputError('Give at least one extension, such as .pl');
  for (const extension of extensions) {
    if (!/^\.\w{1,16}$/.test(extension))
      throw new InputError(`${quoted(extension)} is not an extension. Use a form such as .pl`);
    const owner = runtimeForReading(`file${extension}`);
    if (owner && owner.id !== ownId)
      throw new InputError(`The extension ${extension} is taken by ${owner.name}.`);
    if (notSource.test(extension) || isClutter(`file${extension}`))
      throw new InputError(`Ringside does not take ${extension} files for source code.`);
  }
}

async function checkBuild(build: string): Promise<void> {
  if (build === '') return;
  const command = parseCommand(build);
  if (!startsTool(command))
    throw new InputError('Start the build command with the name or path of a program.');
  await locate(command);
}

async function checkRun(run: string, build: string): Promise<void> {
  if (run === '') throw new InputError('Give a run command, such as: perl {main}');
  const command = parseCommand(run);
  const used = placeholdersIn(run);
  if (used.length === 0)
    throw new InputError(
      'The run command must name the bot. Add {main}, or {output} if it is built.',
    );
  if (used.includes('sources'))
    throw new InputError('Only the build command can use {sources}. Use {main} here.');
  if (used.includes('output') && !placeholdersIn(build).includes('output'))
    throw new InputError(
      'The run command uses {output}, so the build command must write {output}.',
    );
  if (startsTool(command)) await locate(command);
  else if (build === '' || command.program === '{main}')
    throw new InputError(
      'Start the run command with the program that runs the bot, such as: perl {main}',
    );
}
