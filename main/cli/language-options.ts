import { type Command, Option } from 'commander';
import { InputError } from '@shared/input-error';
import { type AddedLanguage, formOf, type LanguageForm, placeholders } from '@shared/languages';
import { listed, quoted } from '@shared/words';
import type { AddedLanguages } from '@main/play/added-languages';
import { say, table } from './output';

export interface LanguageOptions extends Partial<LanguageForm> {
  readonly add?: string;
  readonly change?: string;
  readonly remove?: string;
}

const fields = ['name', 'extensions', 'build', 'run'] as const;
const example = 'ringside doctor --add Perl --extensions .pl --run "perl {main}"';

export function addLanguageOptions(command: Command): Command {
  const meanings = Object.entries(placeholders).map(
    ([name, meaning]) => `  ${`{${name}}`.padEnd(11)}${meaning}`,
  );
  return command
    .addOption(new Option('--add <name>', 'add a language').conflicts(['change', 'name']))
    .option('--change <language>', 'change a language that you added')
    .addOption(
      new Option(
        '--remove <language>',
        'remove a language that you added; its bots stay',
      ).conflicts(['add', 'change', ...fields]),
    )
    .option('--name <name>', 'for --change: a new name')
    .option('--extensions <list>', 'for --add or --change: such as .pl,.pm')
    .option('--build <command>', 'for --add or --change: compiles or checks a bot; "" for none')
    .option('--run <command>', 'for --add or --change: starts a bot')
    .addHelpText('after', ['\nIn a command:', ...meanings, `\nExample:\n  ${example}`].join('\n'));
}

export async function editLanguages(languages: AddedLanguages, given: LanguageOptions) {
  if (given.remove !== undefined) {
    const { id, name } = findAdded(languages, given.remove);
    languages.remove(id);
    return say(`Removed ${name}. Its bots stay in the library, and play if you add it again.`);
  }
  if (given.add === undefined && given.change === undefined) {
    const stray = fields.find((field) => given[field] !== undefined);
    if (stray) throw new InputError(`--${stray} describes a language. Give --add or --change too.`);
    return;
  }

  const old = given.change === undefined ? null : findAdded(languages, given.change);
  const form = old ? formOf(old) : { name: given.add ?? '', extensions: '', build: '', run: '' };
  for (const field of fields) form[field] = given[field] ?? form[field];
  const problems = await languages.save(form, old?.id ?? null);
  if (!problems) return say(`${old ? 'Changed' : 'Added'} ${form.name.trim()}.`);
  const optionOf = (field: string) => (field === 'name' && !old ? 'add' : field);
  throw new InputError(
    Object.entries(problems)
      .map(([field, problem]) => `--${optionOf(field)}: ${problem}`)
      .join('\n'),
  );
}

function findAdded(languages: AddedLanguages, nameOrId: string): AddedLanguage {
  const all = languages.list();
  const wanted = nameOrId.trim().toLowerCase();
  const found = all.find(({ id, name }) => id === wanted || name.toLowerCase() === wanted);
  if (found) return found;
  const names = all.length > 0 ? listed(all.map(({ name }) => name)) : 'none';
  throw new InputError(
    `${quoted(nameOrId)} is not a language that you added. You have added ${names}.`,
  );
}

export function describeAdded(added: readonly AddedLanguage[]): string {
  if (added.length === 0) return `You can add any other language, such as: ${example}`;
  return table(
    ['Added language', 'Extensions', 'Build', 'Run'],
    added.map(({ name, extensions, build, run }) => [name, extensions.join(' '), build, run]),
  );
}
