// Usage: node bundle.cjs ESBUILD
// Joins the bot in source/ into bundle.js and its source map, as bundle.json says.
// main/runner/languages/javascript/bundle.ts writes that file.
const fs = require('node:fs');
const path = require('node:path');
const { ownFiles } = require('./own-files.cjs');
const { joinScripts } = require('./scripts.cjs');

const esbuild = require(process.argv[2]);
const plan = JSON.parse(fs.readFileSync('bundle.json', 'utf8'));
const output = 'bundle.js';

// These run in the bundle. They use nothing that the warm host lacks, unless the bot does.
const placeOf = `var __placeOf = (file, main) => {
  const path = require("node:path"), filename = path.join(__bundleFolder, file);
  return { main, filename, dirname: path.dirname(filename), get url() { return require("node:url").pathToFileURL(filename).href; } };
};`;
const banners = {
  cjs: `var __bundleFolder = __dirname, __asESM = (real) => ({ __proto__: real, default: real });`,
  esm: `import { createRequire as __createRequire } from "node:module";
var require = __createRequire(import.meta.url), __bundleFolder = require("node:url").fileURLToPath(new URL(".", import.meta.url));`,
};

function build(format, scripts) {
  const extensions = [
    ['.ts', '.cts', '.mts'],
    ['.js', '.cjs', '.mjs'],
  ];
  if (!plan.mainFile.endsWith('ts')) extensions.reverse();
  return esbuild.build({
    entryPoints: [`./${plan.mainFile}`],
    outfile: output,
    write: false,
    bundle: plan.hasImports || scripts !== null,
    format,
    platform: 'node',
    target: 'node20',
    sourcemap: true,
    sourcesContent: false,
    keepNames: plan.readsNames,
    tsconfigRaw: { compilerOptions: plan.compilerOptions },
    resolveExtensions: [...extensions.flat(), '.json', '.d.ts'],
    // Where other bundlers are commonly told to look.
    nodePaths: [path.dirname(plan.mainFile), 'source'],
    define: {
      __dirname: '__place.dirname',
      __filename: '__place.filename',
      'import.meta': '__place',
    },
    banner: { js: `${banners[format]}\n${placeOf}` },
    plugins: [ownFiles(plan, scripts)],
    logLevel: 'silent',
  });
}

/** esbuild copies each member of an imported module, which the warm host's stand-ins cannot list. */
function withoutCopying(code) {
  return code.replace(/__toESM(?=\(require\("(node:)?(fs|path|util)"\))/g, '__asESM');
}

function describe({ text, location }, scripts) {
  if (!location) return `error: ${text}`;
  const isJoined = scripts !== null && location.file === plan.mainFile;
  const { file, line } = isJoined ? scripts.originOf(location.line) : location;
  const code = location.lineText.replace(/^var __place = .*?\);/, '').trim();
  return `${file}:${line}: error: ${text}\n    ${code.slice(0, 200)}`;
}

async function main() {
  let scripts = null;
  try {
    scripts = await joinScripts(esbuild, plan);
    // CommonJS comes first, as the warm host can run it.
    const { outputFiles } = await build('cjs', scripts).catch((error) => {
      if (!error.errors?.some(({ text }) => text.startsWith('Top-level await'))) throw error;
      return build('esm', scripts);
    });
    for (const { path: file, text } of outputFiles) fs.writeFileSync(file, withoutCopying(text));
  } catch (error) {
    if (!error.errors) throw error;
    for (const message of error.errors) console.error(describe(message, scripts));
    process.exitCode = 1;
  }
}

void main();
