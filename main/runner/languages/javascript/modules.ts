// What a JavaScript or TypeScript file imports, and whether Node could follow that by itself.
import { isBuiltin } from 'node:module';
import { posix } from 'node:path';
import type { SourceFile } from '@shared/games/kit';
import { nearestAbove, usedFrom } from '../project-files';
import { captures } from '../references';

const codeFile = /(?<!\.d)\.[cm]?[jt]s$/;

const stringsAndComments =
  /("(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|`(?:\\.|[^`\\])*`)|\/\/.*|\/\*[^]*?\*\//g;
const moduleSyntax = /(?:^|;)[ \t]*(?:import[\s{*"']+(?![\s(])|export[\s{*])/m;
const commonJsNames = /\brequire\s*\(|\bmodule\.exports\b|^exports\.|\b__(?:dir|file)name\b/m;
const importing = /(?:\bfrom|(?:^|;)[ \t]*import)\s*["']([^"'\n]+)["']/gm;
const calling = /\b(?:require|import)\s*\(\s*["'`]([^"'`\n]+)["'`]\s*[,)]/g;

const codeOf = (text: string) => text.replace(stringsAndComments, '$1');
const isPath = (request: string) => /^[./]/.test(request);

export function requestsOf(text: string): string[] {
  const code = codeOf(text);
  return [...captures(code, importing), ...captures(code, calling)];
}

const isScript = (text: string) => !/^export\b/m.test(text) && !requestsOf(text).some(isPath);
const declaredIn = (code: string) =>
  captures(code, /^(?:class|(?:async +)?function|const|let|var)[ *]+([\w$]+)/gm);

/** What a script declares for those that it is joined to. A module keeps its names to itself. */
export function sharedNames(text: string): string[] {
  if (!isScript(text)) return [];
  const code = codeOf(text);
  const typeScriptsOwn =
    /^(?:namespace|abstract class|(?:const )?enum|[ \t]+export(?: abstract| async)? \w+) +([\w$]+)/gm;
  return [...declaredIn(code), ...captures(code, typeScriptsOwn)];
}

/**
 * The files without imports or exports, which their author's build may have joined to `main`.
 * Near and short ones are first, as a far or long one may be an old or ready-joined copy.
 */
export function scriptsBeside(main: SourceFile, files: readonly SourceFile[]): SourceFile[] {
  const canJoin = ({ path, text }: SourceFile) => codeFile.test(path) && isScript(text);
  const isSameLanguage = ({ path }: SourceFile) => path.endsWith('ts') === main.path.endsWith('ts');
  const distance = ({ path }: SourceFile) =>
    posix.relative(posix.dirname(main.path), path).split('/').length;
  if (!canJoin(main)) return [];
  return files
    .filter((file) => file !== main && isSameLanguage(file) && canJoin(file))
    .toSorted(
      (one, other) => distance(one) - distance(other) || one.text.length - other.text.length,
    );
}

/**
 * Whether Node can run a bot as it is. That is better than any bundle, which cannot follow a
 * computed `require`, or start one of its files in a worker.
 */
export function runsOnNode(main: SourceFile, files: readonly SourceFile[], hasAliases: boolean) {
  if (usedFrom(main, scriptsBeside(main, files), declaredIn).length > 1) return false;

  const byPath = new Map(files.map((file) => [file.path, file]));
  const manifests = files.filter(({ path }) => path.endsWith('/package.json'));
  const isModule = ({ path, text }: SourceFile) =>
    path.endsWith('.mjs') || moduleSyntax.test(codeOf(text));
  const reached = new Set([main]);
  for (const file of reached) {
    if (!followsNodesRules(file, isModule(file), manifests)) return false;
    const endings = isModule(file) ? [''] : ['', '.js', '.json', '/index.js'];
    for (const request of requestsOf(file.text).filter((name) => !isBuiltin(name))) {
      if (!isPath(request)) {
        if (isModule(file) || hasAliases) return false;
        continue;
      }
      const target = posix.join(posix.dirname(file.path), request).replace(/\/$/, '');
      const found = endings.map((ending) => byPath.get(target + ending)).find(Boolean);
      if (!found) return false;
      if (found.path.endsWith('.json') && !isModule(file)) continue;
      if (isModule(found) !== isModule(file)) return false;
      reached.add(found);
    }
  }
  return true;
}

function followsNodesRules(file: SourceFile, isModule: boolean, manifests: readonly SourceFile[]) {
  const { path, text } = file;
  if (/\.[cm]?ts$/.test(path)) return false;
  const [manifest] = nearestAbove(manifests, path);
  const type =
    { '.mjs': 'module', '.cjs': 'commonjs' }[posix.extname(path)] ??
    /"type"\s*:\s*"(module|commonjs)"/.exec(manifest?.text ?? '')?.[1];
  if (!isModule) return type !== 'module';
  const makesItsOwn = /\b(createRequire|fileURLToPath)\b/.test(text);
  return type !== 'commonjs' && (makesItsOwn || !commonJsNames.test(codeOf(text)));
}
