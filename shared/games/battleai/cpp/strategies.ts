import { InputError } from '../../../input-error';
import { listed } from '../../../words';
import type { Source } from './source';

export interface ClassDefinition {
  readonly name: string;
  /** With its namespaces. */
  readonly fullName: string;
  readonly parents: readonly string[];
  readonly file: Source;
}

const derivedClass = /\b(?:class|struct)\s+(\w+)\s*(?:final\s*)?:([^{};()]+)\{/g;

/** The classes that derive from `MoveStrategy`, directly or not. */
export function findStrategies(files: readonly Source[]): ClassDefinition[] {
  const classes = files.flatMap((file) =>
    Array.from(file.code.matchAll(derivedClass), ({ 1: name = '', 2: parents = '', index }) => ({
      name,
      fullName: [...namespacesAt(file.code, index), name].join('::'),
      parents: parents.replace(/<[^]*>/, '').split(/\W+/),
      file,
    })),
  );
  const family = new Set(['MoveStrategy']);
  for (const ancestor of family) {
    for (const { name, parents } of classes) if (parents.includes(ancestor)) family.add(name);
  }
  return classes.filter(({ name }) => family.has(name));
}

function namespacesAt(code: string, offset: number): string[] {
  const scopes: string[] = [];
  for (const [brace, name] of code
    .slice(0, offset)
    .matchAll(/(?:\bnamespace\s+([\w:]+)\s*)?\{|\}/g)) {
    if (brace === '}') scopes.pop();
    else scopes.push(name ?? '');
  }
  return scopes.filter((name) => name !== '');
}

/** The one that the project's own game loop plays, or else the one that no other builds on. */
export function chooseStrategy(
  strategies: readonly ClassDefinition[],
  gameLoop: readonly Source[],
): ClassDefinition {
  const played = strategies.filter(({ name }) => gameLoop.some((file) => creates(file, name)));
  const candidates = played.length > 0 ? played : strategies;
  const finished = candidates.filter(
    ({ name }) => !candidates.some(({ parents }) => parents.includes(name)),
  );
  const [choice, rival] = finished;
  if (choice && !rival) return choice;
  const names = candidates.map(({ name, file }) => `${name} (${file.path})`);
  throw new InputError(
    `The bot has several strategies, and Ringside cannot tell which one should play: ${listed(names)}. ` +
      'Remove the others, or include a main.cpp that creates only that one.',
  );
}

function creates({ code }: Source, name: string): boolean {
  const type = String.raw`(?:\w+::)*${name}\b`;
  const creation = String.raw`\bnew\s+${type}|\bmake_\w+\s*<\s*${type}|\b${name}\s+(?!final\b)\w+\s*[({]`;
  return new RegExp(creation).test(code);
}
