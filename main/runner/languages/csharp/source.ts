import { withoutComments } from '../project-files';
import { captures } from '../references';

const name = String.raw`[\p{L}_][\p{L}\d_]*`;
const typeKeyword = String.raw`(?:record\s+(?:class|struct)|class|struct|interface|enum|record)`;
const mainMethod = String.raw`\bstatic\s+(?:\w+\s+){0,3}?(?:void|int|(?:[\w.]+\.)?Task(?:<int>)?)\s+Main\s*\(`;
const directives =
  /^[ \t]*#.*|\b(?:(?:global\s+)?using\s+(?:static\s+)?[\p{L}\d_.:@]+\s*(?:=[^;]+)?|extern\s+alias\s+\w+);/gmu;
const attributes = /^(?:\s*\[(?:[^[\]]|\[[^[\]]*\])*\])+/;
const declaration = new RegExp(
  String.raw`^\s*(?:$|(?:public|internal|namespace|delegate)\b|(?:(?:static|sealed|abstract|partial|readonly|ref|unsafe|file|private|public|internal)\s+)*${typeKeyword}\s)`,
);
const landmarks = new RegExp(
  String.raw`\bnamespace\s+([\p{L}\d_.]+)\s*(;)?|\b${typeKeyword}\s+(?!where\b)(${name})|(${mainMethod})|[{};]`,
  'gu',
);

/** Statements must come before every type and namespace, so the first thing in the file tells. */
function hasTopLevelStatements(code: string): boolean {
  return !declaration.test(code.replace(directives, '').replace(attributes, ''));
}

export function isProgram(text: string): boolean {
  const code = withoutComments(text);
  return new RegExp(mainMethod).test(code) || hasTopLevelStatements(code);
}

export function isTest(text: string): boolean {
  return /\busing\s+(Xunit|NUnit|Microsoft\.VisualStudio\.TestTools)\b|^[ \t]*\[(Fact|Theory|Test|TestCase|TestMethod)\b/m.test(
    withoutComments(text),
  );
}

/** The full name of the type that has `Main`. Null if the file starts with statements instead. */
export function mainTypeOf(text: string): string | null {
  const code = withoutComments(text);
  if (hasTopLevelStatements(code)) return null;
  /** For each open brace, the namespace or type that it opened, if any. */
  const scopes: (string | null)[] = [];
  let declared: string | null = null;
  for (const [landmark, namespace, coversFile, type, main] of code.matchAll(landmarks)) {
    if (main) return scopes.filter((scope) => scope !== null).join('.');
    if (landmark === '{' || coversFile) scopes.push(namespace ?? declared);
    if (landmark === '}') scopes.pop();
    declared = coversFile ? null : (namespace ?? type ?? null);
  }
  return null;
}

/** Types, and extension methods, which are used without naming their class. */
export function declaredIn(code: string): string[] {
  const types = String.raw`\b${typeKeyword}\s+(${name})`;
  const extensions = String.raw`\b(${name})(?:<[^<>()]*>)?\s*\(\s*this\s+\w`;
  return captures(code, new RegExp(`${types}|${extensions}`, 'gu'));
}

/** A type in the same project is named without importing its file. */
export function namesUsed(text: string): string[] {
  const code = withoutComments(text);
  const declared = new Set(declaredIn(code));
  return captures(code, /(?<![\p{L}\d_])(\p{Lu}[\p{L}\d_]*)/gu).filter(
    (word) => !declared.has(word),
  );
}
