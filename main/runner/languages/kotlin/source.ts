import { posix } from 'node:path';
import type { SourceFile } from '@shared/games/kit';
import { lineAt, withoutComments } from '../project-files';
import { captures } from '../references';

export const definesMain = /^(?![ \t]*(?:\/\/|\*)).*\bfun\s+main\s*\(/m;

const landmarks =
  /\bcompanion\s+object\b|(?<![.:\w])(?:class|object|interface)\s+([\p{L}\d_]+)|\bfun\s+(?:main\s*\()?|[{}]/gu;

/** The class that the JVM starts: one named after the file, unless `main` is inside an object. */
export function mainClassOf({ path, text }: SourceFile): string | null {
  const code = withoutComments(text);
  const packageName = packageOf(code);
  /** For each open brace, the type that it opened, if any. */
  const scopes: (string | null)[] = [];
  let declared: string | null = null;
  for (const [landmark, typeName] of code.matchAll(landmarks)) {
    if (landmark.endsWith('(')) {
      const name = scopes.filter((scope) => scope !== null).join('$') || fileClassOf(path, text);
      return packageName ? `${packageName}.${name}` : name;
    }
    if (landmark === '{') scopes.push(declared);
    if (landmark === '}') scopes.pop();
    declared = typeName ?? null;
  }
  return null;
}

function packageOf(code: string): string | undefined {
  return /\bpackage\s+([^\s;]+)/.exec(code)?.[1]?.replaceAll('`', '');
}

function fileClassOf(path: string, text: string): string {
  const stem = posix
    .parse(path)
    .name.replace(/[^\p{L}\d]/gu, '_')
    .replace(/^\d/, '_$&');
  const usual = `${stem.replace(/^./, (letter) => letter.toUpperCase())}Kt`;
  return /@file:\s*JvmName\("([^"]+)"\)/.exec(text)?.[1] ?? usual;
}

export function isTest({ path, text }: SourceFile): boolean {
  return /\/src\/test\//.test(path) || /^import (kotlin\.test|org\.junit|io\.kotest)\b/m.test(text);
}

/** The names that a Kotlin or Java file gives to other files. */
export function declaredIn(code: string): string[] {
  return captures(
    code,
    /^(?:\w+ )*(?:class|object|interface|enum|record|typealias|fun|val|var) +(?:<.*?> *)?(?:[\w<>?, ]+\.)?([\p{L}\d_]+)/gmu,
  );
}

/** A class of the same package is named without importing it. */
export function namesUsed(text: string): string[] {
  const code = withoutComments(text);
  const declared = new Set(declaredIn(code));
  return captures(code, /^import[ \t]+(\w+)|\b(\p{Lu}[\p{L}\d_]*)/gmu).filter(
    (name) => !declared.has(name),
  );
}

/** Kotlin 2.1 refuses these functions, which still work. The line numbers stay as they are. */
export function allowingOldFunctions(text: string): string {
  const isOld = /\b(toUpperCase|toLowerCase|appendln)\(/.test(text);
  const allowance = '"DEPRECATION_ERROR"';
  if (!isOld) return text;
  return text.includes('@file:Suppress(')
    ? text.replace('@file:Suppress(', `$&${allowance}, `)
    : `@file:Suppress(${allowance}) ${text}`;
}

/** The package of the first import that names nothing, unless the bot has that package itself. */
export function missingPackage(sources: readonly SourceFile[], output: string): string | undefined {
  const isOwn = (name: string) =>
    sources.some(({ text }) => packageOf(withoutComments(text)) === name);
  return Array.from(output.matchAll(/^(.+?):(\d+):\d+: error: unresolved reference/gim))
    .flatMap(
      ([, path = '', line = '']) =>
        /^import +((?:[a-z]\w*\.)*[a-z]\w*)\./.exec(lineAt(sources, path, line))?.[1] ?? [],
    )
    .find((name) => !isOwn(name) && !/^(kotlin|java)\./.test(name));
}
