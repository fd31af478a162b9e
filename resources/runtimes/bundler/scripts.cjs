// Scripts import nothing from one another. They share their names, as their author's build joins them.
const fs = require('node:fs');
const path = require('node:path').posix;

const captures = (text, pattern) => Array.from(text.matchAll(pattern), (match) => match[1]);
/** What Node and contest sites define. A script that declares one of these is a stand-in for tests. */
const isGlobal = (name) => name in globalThis || /^(readline|print|printErr|require)$/.test(name);

/** Null for a module. */
async function readScript(esbuild, file) {
  const text = fs.readFileSync(file, 'utf8').replace(/^#!/, '//');
  const loader = file.endsWith('ts') ? 'ts' : 'js';
  // Without types or comments, and with only the top level's statements at the start of a line.
  const parsed = await esbuild.transform(text, { loader, legalComments: 'none' }).catch(() => null);
  // A file that does not parse is still taken if it is needed, so that its error is shown.
  const code = parsed?.code ?? text;
  if (/^(export|import .*["']\.)/m.test(code)) return null;
  const lists = captures(code, /^(?:const|let|var) (.*)/gm).join('\n');
  return {
    file,
    text,
    code,
    declared: new Set([
      ...captures(code, /^(?:class|(?:async )?function\*?) ([\w$]+)/gm),
      ...captures(lists, /(?:^|, )([\w$]+)(?= = |;$|, [\w$]+(?: = |;$))/gm),
    ]),
    namespaces: captures(text, /^(?:namespace|module)\s+([\w$]+)/gm),
    references: captures(text, /^\/\/\/\s*<reference\s+path\s*=\s*["'](.+?)["']/gm).map((name) =>
      path.join(path.dirname(file), name.replaceAll('\\', '/')),
    ),
  };
}

/** Which of these names a script reads but does not declare. `define` replaces just those. */
async function namesLacking(esbuild, { code }, names) {
  const define = Object.fromEntries(names.map((name) => [name, `__lacks_${name}`]));
  const { code: marked } = await esbuild.transform(code, { define }).catch(() => ({ code: '' }));
  const assigned = new Set(captures(marked, /__lacks_([\w$]+) = /g));
  return captures(marked, /__lacks_([\w$]+)/g).filter((name) => !assigned.has(name));
}

/** The scripts that the main one needs, directly or not, each after those that it needs. */
async function neededBy(esbuild, main, others) {
  const names = others.flatMap(({ declared }) => [...declared]).filter((name) => !isGlobal(name));
  const taken = new Set();
  const ordered = [];
  const declares = (name) => [...taken].some(({ declared }) => declared.has(name));
  // One that declares the same class or function again is another version of the bot.
  const clashes = ({ text, declared, namespaces }) =>
    [...declared].some(
      (name) => declares(name) && !namespaces.includes(name) && !text.includes(`var ${name}`),
    );

  async function take(script) {
    if (!script || taken.has(script)) return;
    taken.add(script);
    for (const file of script.references) await take(others.find((other) => other.file === file));
    for (const name of await namesLacking(esbuild, script, names)) {
      if (!declares(name))
        await take(others.find((other) => other.declared.has(name) && !clashes(other)));
    }
    for (const other of others) {
      const members = captures(
        other.text,
        /^\s+export\s+(?:abstract\s+|async\s+|const\s+(?=enum))?\w+\s+([\w$]+)/gm,
      );
      const isShared = other.namespaces.some(declares);
      if (isShared && members.some((name) => new RegExp(`\\b${name}\\b`).test(script.code)))
        await take(other);
    }
    ordered.push(script);
  }
  await take(main);
  return ordered;
}

/** Scripts may need each other in a circle, but a class must come after the one that it extends. */
function withBasesFirst(scripts) {
  const seen = new Set();
  const ordered = [];
  function place(script) {
    if (!script || seen.has(script)) return;
    seen.add(script);
    for (const file of script.references) place(scripts.find((other) => other.file === file));
    for (const base of captures(script.code, /\bextends (?:[\w$]+\.)*([\w$]+)/g)) {
      place(scripts.find(({ code }) => code.includes(`class ${base} `)));
    }
    ordered.push(script);
  }
  for (const script of scripts) place(script);
  return ordered;
}

/** One text, with a source map that leads each of its lines back to where it was written. */
function concatenate(scripts, mainFile) {
  const lines = [];
  const sections = [];
  for (const { file, text } of scripts) {
    const own = [...text.split(/\r\n|[\n\r\u2028\u2029]/), ';'];
    const sources = [path.relative(path.dirname(mainFile), file)];
    const mappings = `AAAA${';AACA'.repeat(own.length - 1)}`;
    const map = { version: 3, sources, names: [], mappings };
    sections.push({ file, offset: { line: lines.length, column: 0 }, map });
    lines.push(...own);
  }
  const encoded = Buffer.from(JSON.stringify({ version: 3, sections })).toString('base64');
  return {
    text: `${lines.join('\n')}\n//# sourceMappingURL=data:application/json;base64,${encoded}\n`,
    originOf(line) {
      const { file, offset } = sections.findLast((section) => section.offset.line < line);
      return { file, line: line - offset.line };
    },
  };
}

/** Null when the main file is a module, or needs no other script. */
async function joinScripts(esbuild, { mainFile, scripts: candidates, joinedFiles }) {
  const main = candidates.length > 0 && (await readScript(esbuild, mainFile));
  if (!main) return null;
  const read = await Promise.all(candidates.map((file) => readScript(esbuild, file)));
  const others = read.filter(Boolean);
  const listed = joinedFiles.map((name) => [main, ...others].find(({ file }) => file === name));
  const found = await neededBy(esbuild, main, others);
  const unlisted = found.filter((script) => !listed.includes(script));
  const needed = withBasesFirst([...unlisted, ...listed.filter(Boolean)]);
  return needed.length > 1 ? concatenate(needed, mainFile) : null;
}

module.exports = { joinScripts };
