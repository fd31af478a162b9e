import { InputError } from '@shared/input-error';
import { definitionsIn } from './declarations';
import type { PackedLine } from './flatten';
import type { Project } from './project';
import { directiveOf, type Line } from './tokens';

/** A source file with its headers inlined. */
export interface Unit {
  readonly file: string;
  readonly lines: readonly PackedLine[];
}

export function wordsIn(lines: readonly Line[]): Set<string> {
  const words = new Set<string>();
  for (const { tokens } of lines) {
    for (const { kind, text } of tokens) if (kind === 'word') words.add(text);
  }
  return words;
}

/** Those that the file itself always defines. One under a condition may stand in for the system's. */
export function privateMacros({ file, lines }: Unit): Set<string> {
  const names = new Set<string>();
  let depth = 0;
  for (const line of lines) {
    const directive = directiveOf(line);
    if (directive?.startsWith('if')) depth++;
    else if (directive === 'endif') depth--;
    else if (directive === 'define' && depth === 0 && line.file === file) {
      names.add(line.tokens[2]?.text ?? '');
    }
  }
  return names;
}

/**
 * Another source that the bot is built from: one that is no program itself, that nothing includes,
 * and that shares a header with the bot or defines something that the bot lacks.
 */
export function nextSource(
  project: Project,
  candidates: readonly string[],
  used: ReadonlySet<string>,
  packed: readonly Line[],
  isCpp: boolean,
): string | undefined {
  const lacking = wordsIn(packed);
  for (const { name, isPrivate } of definitionsIn(packed, isCpp))
    if (!isPrivate) lacking.delete(name);
  const sources = candidates
    .filter((file) => !used.has(file))
    .map((file) => {
      const lines = readableLines(project, file);
      const headers = lines
        .filter((line) => directiveOf(line) === 'include')
        .flatMap(({ tokens }) => project.find(tokens[2]?.text ?? '', file) ?? []);
      return { file, headers, definitions: definitionsIn(lines, isCpp) };
    })
    .filter(({ definitions }) => definitions.every(({ name }) => name !== 'main'));
  const included = new Set(sources.flatMap(({ headers }) => headers));
  return sources.find(
    ({ file, headers, definitions }) =>
      !included.has(file) &&
      (headers.some((header) => used.has(header)) ||
        definitions.some(({ name, isPrivate }) => !isPrivate && lacking.has(name))),
  )?.file;
}

/** A broken file that merely lies nearby is no reason to refuse the bot. */
function readableLines(project: Project, file: string): Line[] {
  try {
    return project.linesOf(file);
  } catch (error) {
    if (error instanceof InputError) return [];
    throw error;
  }
}

/** Renames what is private to one source file where another has the same name. Lists what it cannot. */
export function separateNames(units: readonly Unit[], isCpp: boolean) {
  const isOwn = (unit: Unit) => (line: PackedLine) => line.file === unit.file;
  const defined = units.map((unit) => definitionsIn(unit.lines.filter(isOwn(unit)), isCpp));
  const everything = wordsIn(units.flatMap(({ lines }) => lines));
  const inHeaders = wordsIn(
    units.flatMap((unit) => unit.lines.filter((line) => !isOwn(unit)(line))),
  );
  const rivals = Map.groupBy(
    defined.flatMap((own, unit) => own.map((definition) => ({ ...definition, unit }))),
    ({ name }) => name,
  );
  const clashes = new Set<string>();

  const separated = units.map((unit, index): Unit => {
    const renamed = new Map<string, string>();
    for (const { name, isPrivate } of defined[index] ?? []) {
      // Of several private ones, the first keeps its name.
      const isTaken = rivals
        .get(name)
        ?.some((rival) => (rival.isPrivate ? rival.unit < index : rival.unit !== index));
      if (!isPrivate || !isTaken) continue;
      let fresh = `${name}_${index}`;
      while (everything.has(fresh)) fresh += 'x';
      if (inHeaders.has(name) || isUsedAsMember(unit, name)) clashes.add(name);
      else renamed.set(name, fresh);
    }
    const lines = unit.lines.map((line) => ({
      ...line,
      tokens: line.tokens.map((token) => ({
        ...token,
        text: renamed.get(token.text) ?? token.text,
      })),
    }));
    return { ...unit, lines };
  });
  return { units: separated, clashes: [...clashes] };
}

function isUsedAsMember({ lines }: Unit, name: string): boolean {
  return lines.some(({ tokens }) =>
    tokens.some(
      ({ text }, index) => text === name && /^(\.|->|::)$/.test(tokens[index - 1]?.text ?? ''),
    ),
  );
}
