import { InputError } from '@shared/input-error';
import { directiveOf, type Line } from './tokens';

/** From an `#if` to its `#endif`. */
export interface Conditional {
  readonly branches: { readonly opening: Line; readonly body: Section[] }[];
}

export type Section = Line | Conditional;

const maxNesting = 200;

/** Nests a file's lines under their conditions. */
export function sectionsOf(lines: readonly Line[]): Section[] {
  const top: Section[] = [];
  const open: Conditional[] = [];
  for (const line of lines) {
    const directive = directiveOf(line) ?? '';
    const current = open.at(-1)?.branches.at(-1);
    const body = current?.body ?? top;
    if (/^if(n?def)?$/.test(directive)) {
      const conditional = { branches: [{ opening: line, body: [] }] };
      body.push(conditional);
      if (open.push(conditional) > maxNesting) {
        throw new InputError(`${line.place}: Conditions nest more than ${maxNesting} deep.`);
      }
    } else if (!/^(elif(n?def)?|else|endif)$/.test(directive)) body.push(line);
    else if (!current) throw new InputError(`${line.place}: This #${directive} has no #if.`);
    else if (directive === 'endif') open.pop();
    else if (directiveOf(current.opening) === 'else') {
      throw new InputError(`${line.place}: This #${directive} comes after an #else.`);
    } else open.at(-1)?.branches.push({ opening: line, body: [] });
  }
  const unclosed = open.at(-1)?.branches[0]?.opening;
  if (unclosed) throw new InputError(`${unclosed.place}: This #if has no #endif.`);
  return top;
}

/** For a condition that only asks whether one macro is defined: which, and the answer it wants. */
export function definitionTest(opening: Line): { name: string; wants: boolean } | null {
  const text = opening.tokens.slice(1).map((token) => token.text);
  const [, negation, bang, name] =
    /^(?:el)?if(?:(n)?def |( !)? defined (?:\( )?)([\w$]+)(?: \))?$/.exec(text.join(' ')) ?? [];
  return name === undefined ? null : { name, wants: !negation && !bang };
}

/** The macro of a header's include guard. A lone fallback, as for `M_PI`, is not one. */
export function guardOf(sections: readonly Section[]): string | null {
  const [only, ...others] = sections.filter(
    (section) => 'branches' in section || directiveOf(section) !== 'pragma',
  );
  const branch = only && 'branches' in only && others.length === 0 && only.branches[0];
  if (!branch || branch.body.length < 2) return null;
  const test = definitionTest(branch.opening);
  const definesIt = (section: Section) =>
    'tokens' in section &&
    directiveOf(section) === 'define' &&
    section.tokens[2]?.text === test?.name &&
    (section.tokens[3]?.text ?? '1') === '1';
  return test && !test.wants && branch.body.some(definesIt) ? test.name : null;
}
