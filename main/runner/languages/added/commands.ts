// An added language's commands: from the line that was typed to a program and its arguments.
import { InputError } from '@shared/input-error';
import { type Placeholder, placeholders } from '@shared/languages';
import { listed, quoted } from '@shared/words';
import { withHomeFolder } from '@main/files/typed-path';
import type { Command } from '../runtime';

/** `${name}` belongs to a script, and is left alone. */
const placeholderPattern = /(?<!\$)\{(\w+)\}/g;
const quotedPart = /"([^"]*)"|'([^']*)'/g;
const wordPattern = /(?:"[^"]*"|'[^']*'|\S)+/g;
const assignment = /^([A-Za-z_]\w*)=(.*)$/s;

export function placeholdersIn(text: string): string[] {
  return Array.from(text.matchAll(placeholderPattern), ([, name = '']) => name);
}

/**
 * Splits at spaces that are outside quotes. A backslash is an ordinary character, as it is in a
 * Windows path. Placeholders are filled in only afterwards, so no file's name is ever split.
 */
export function parseCommand(line: string): Command {
  const words = (line.match(wordPattern) ?? []).map(readWord);
  const start = words.findIndex((word) => !assignment.test(word));
  const [program, ...args] = start === -1 ? [] : words.slice(start);
  if (!program) throw new InputError('Start the command with the name or path of a program.');
  const variables = words.slice(0, start).map((word) => {
    if (placeholdersIn(word).length > 0)
      throw new InputError(`A variable cannot hold a placeholder, as ${quoted(word)} does.`);
    const [, name = '', value = ''] = assignment.exec(word) ?? [];
    return [name, withHomeFolder(value)] as const;
  });
  return { program, args, env: Object.fromEntries(variables) };
}

function readWord(typed: string): string {
  const bare = typed.replace(quotedPart, '');
  if (/["']/.test(bare)) throw new InputError(`A quote in ${typed} is never closed.`);
  if (/[“”‘’]/.test(bare)) throw new InputError(`Use straight quotes in ${typed}.`);
  const [operator] = /[&|<>]+|;$|\*(?=\.)/.exec(bare) ?? [];
  if (operator === '*') throw new InputError(`Write {sources} in place of ${typed}.`);
  if (operator) {
    throw new InputError(
      `Commands run without a shell, so ${operator} has no meaning. For several steps, write: sh -c 'first "$1" && second "$2"' sh {main} {output}`,
    );
  }

  const word = withHomeFolder(typed.replace(quotedPart, '$1$2'));
  for (const name of placeholdersIn(word)) {
    if (!Object.hasOwn(placeholders, name)) {
      const known = Object.keys(placeholders).map((each) => `{${each}}`);
      throw new InputError(`{${name}} is not a placeholder. Use ${listed(known, 'or')}.`);
    }
    // Such a text is usually a script, in which a file's name would be taken for code.
    if (/\s/.test(word)) {
      throw new InputError(
        `{${name}} cannot be inside a quoted text that has spaces. Pass it as an argument of its own, such as: sh -c 'program "$1"' sh {${name}}`,
      );
    }
    if (name === 'sources' && word !== '{sources}')
      throw new InputError('{sources} must stand alone, with a space on each side.');
  }
  return word;
}

export interface Values extends Record<Exclude<Placeholder, 'sources'>, string> {
  readonly sources: readonly string[];
}

/** In one pass, so that a file called `{output}.pl` keeps its name. */
export function fillCommand({ program, args, env }: Command, values: Values): Command {
  const fill = (word: string) =>
    word.replace(placeholderPattern, (_, name: Exclude<Placeholder, 'sources'>) => values[name]);
  return {
    program: fill(program),
    args: args.flatMap((word) => (word === '{sources}' ? values.sources : fill(word))),
    env,
  };
}
