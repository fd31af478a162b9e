import { posix } from 'node:path';
import { captures } from '../references';

const stringsAndComments =
  /\/\/.*|\/\*[^]*?\*\/|"""[^]*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/g;
const landmarks =
  /(?<![.\w$])(?:class|interface|enum|record)\s+([\p{L}_$][\p{L}\p{N}_$]*)|\bvoid\s+main\s*\(|\bpublic\b|[{};]/gu;

export interface JavaOutline {
  /** The top-level public type, which javac insists that the file is named after. */
  readonly publicType: string | null;
  /** Every top-level type. */
  readonly types: readonly string[];
  /** The binary name of the class that has `main`, package included. */
  readonly mainClass: string | null;
  /** Whether `main` is outside any class. Java 25 then makes a class with the file's name. */
  readonly isClassless: boolean;
}

export function outlineJava(text: string): JavaOutline {
  const code = text.replace(stringsAndComments, ' ');
  const packageName = /^\s*package\s+([^;]+);/.exec(code)?.[1]?.replace(/\s/g, '');
  /** For each open brace, the type that it opened, if any. */
  const scopes: (string | null)[] = [];
  const types: string[] = [];
  let declared: string | null = null;
  let isPublic = false;
  let publicType: string | null = null;
  let mainClass: string | null = null;
  let isClassless = false;

  for (const [landmark, typeName] of code.matchAll(landmarks)) {
    if (typeName) {
      declared = typeName;
      if (scopes.length === 0) types.push(typeName);
      if (isPublic && scopes.length === 0) publicType ??= typeName;
    } else if (landmark === 'public') {
      isPublic = true;
    } else if (landmark.startsWith('void')) {
      isClassless ||= scopes.length === 0;
      mainClass ??= scopes.filter((scope) => scope !== null).join('$') || null;
    } else {
      if (landmark === '{') scopes.push(declared);
      if (landmark === '}') scopes.pop();
      [declared, isPublic] = [null, false];
    }
  }
  return {
    publicType,
    types,
    isClassless,
    mainClass: mainClass && packageName ? `${packageName}.${mainClass}` : mainClass,
  };
}

/** The class that Java makes for a file with no class: it needs a name that no class in it has. */
export function implicitClass(path: string, { types }: JavaOutline): string {
  const { name } = posix.parse(path);
  return /^[A-Z]\w*$/.test(name) && !types.includes(name) ? name : 'BotProgram';
}

/** Java names a class of its own package without importing it. */
export function namesUsed(text: string): string[] {
  const code = text.replace(/\/\/.*|\/\*[^]*?(?:\*\/|$)|"(?:\\.|[^"\\\n])*"?/g, ' ');
  const declared = new Set(captures(code, /\b(?:class|interface|enum|record)\s+(\w+)/g));
  const libraryClasses = new Set(captures(code, /^import[ \t]+javax?\.[\w.]*\.(\w+);/gm));
  return captures(code, /^import[ \t]+(?:static[ \t]+)?(\w+)|\b(\p{Lu}[\p{L}\d_]*)/gmu).filter(
    (name) => !declared.has(name) && !libraryClasses.has(name),
  );
}
