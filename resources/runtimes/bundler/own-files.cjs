// The esbuild plugin through which every file is found and read, so that none is from outside the bot.
const fs = require('node:fs');
const { isBuiltin } = require('node:module');
const path = require('node:path');

const asksIfMain = /\b(?:require\.main\s*([!=])==?\s*module|module\s*([!=])==?\s*require\.main)\b/g;
const loaders = { '.json': 'json', '.txt': 'text', '.ts': 'ts', '.cts': 'ts', '.mts': 'ts' };

const isPath = (request) => request.startsWith('.') || path.isAbsolute(request);
const nameOf = (file) => path.relative('.', file).replaceAll(path.sep, '/');

/** Keeps true what a file asks about itself, which in a bundle would be asked of the bundle. */
function withOwnPlace(text, file, isMain) {
  const code = text
    .replace(/^#!/, '//')
    .replace(asksIfMain, (question, one, other) =>
      String(isMain === ((one ?? other) === '=')).padEnd(question.length),
    )
    .replace(/!\s*module\.parent\b(?![.?[])/g, String(isMain));
  if (!/\b(__dirname|__filename|import\.meta)\b/.test(code)) return code;
  return `var __place = __placeOf(${JSON.stringify(file)}, ${isMain});${code}`;
}

function ownFiles({ files, mainFile, compilerOptions }, scripts) {
  // Windows and macOS let an import differ from its file in case.
  const spellings = new Map();
  for (const file of files) {
    for (let name = file; name !== '.'; name = path.posix.dirname(name)) {
      spellings.set(name.toLowerCase(), name).set(name, name);
    }
  }
  const spelt = (file) => spellings.get(nameOf(file)) ?? spellings.get(nameOf(file).toLowerCase());

  /** The requests to try in turn. A path that leaves the bot is never looked up. */
  function attempts(request, folder) {
    const { baseUrl } = compilerOptions;
    if (isBuiltin(request)) return baseUrl ? [path.resolve(baseUrl, request)] : [];
    if (!isPath(request)) return [request];
    const target = path.resolve(folder, request.replaceAll('\\', '/'));
    const parent = spelt(path.dirname(target));
    const found = spelt(target) ?? (parent && path.join(parent, path.basename(target)));
    return found ? [`./${nameOf(target)}`, `./${found}`].map((name) => path.resolve(name)) : [];
  }

  function setup(build) {
    build.onResolve({ filter: /^/ }, async ({ path: request, resolveDir, kind, pluginData }) => {
      if (pluginData === 'inner') return undefined;
      for (const attempt of attempts(request, resolveDir)) {
        const found = await build.resolve(attempt, { resolveDir, kind, pluginData: 'inner' });
        const file = found.path && spelt(found.path);
        if (file) return { path: path.resolve(file) };
      }
      // A call may never be reached, or its failure may be caught. Node says so if it matters.
      const isInside =
        !isPath(request) || /^source(\/|$)/.test(nameOf(path.resolve(resolveDir, request)));
      if (isBuiltin(request) || (isInside && kind !== 'import-statement')) {
        return { path: request, external: true };
      }
      return { errors: [{ text: `Cannot find module '${request}'` }] };
    });

    build.onLoad({ filter: /^/ }, (args) => {
      const file = spelt(args.path);
      // A computed import, such as of '../' + name, gets here without being resolved above.
      if (!file) return { errors: [{ text: 'A bot may import only its own files' }] };
      const isMain = file === mainFile;
      const isCode = /\.[cm]?[jt]s$/.test(file);
      const loader = loaders[path.extname(file)] ?? (isCode ? 'js' : 'text');
      const text = isMain && scripts ? scripts.text : fs.readFileSync(file, 'utf8');
      return { loader, contents: isCode ? withOwnPlace(text, file, isMain) : text };
    });
  }
  return { name: 'own-files', setup };
}

module.exports = { ownFiles };
