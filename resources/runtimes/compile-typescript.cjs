// Usage: node compile-typescript.cjs SUCRASE FILE...
// Writes each file beside itself as CommonJS, with `.cjs` added to its name.
const fs = require('node:fs');
const { stripTypeScriptTypes } = require('node:module');
const path = require('node:path');

const [sucrase, ...files] = process.argv.slice(2);
const { transform } = require(sucrase);

function compile(file) {
  let source = fs.readFileSync(file, 'utf8');
  // Sucrase would silently drop a namespace with code in it.
  if (/^\s*(export\s+)?(namespace|module)\s+[\w.]+\s*\{/m.test(source)) {
    source = stripTypeScriptTypes(source, { mode: 'transform' });
  }
  const { code } = transform(source, { transforms: ['typescript', 'imports'] });
  return code.replace(/\brequire\((['"])(\.{1,2}\/[^'"]*)\1\)/g, (call, _quote, request) => {
    const target = compiledName(file, request);
    return target ? `require(${JSON.stringify(target)})` : call;
  });
}

/** TypeScript lets `./paths`, `./paths.js` and `./paths.ts` all name the same file. */
function compiledName(importer, request) {
  const stem = request.replace(/\.[cm]?[jt]s$/, '');
  const found = ['.ts', '.cts', '.mts', '/index.ts']
    .map((ending) => stem + ending)
    .find((name) => fs.existsSync(path.join(path.dirname(importer), name)));
  return found && `${found}.cjs`;
}

for (const file of files) {
  try {
    fs.writeFileSync(`${file}.cjs`, compile(file));
  } catch (error) {
    console.error(`${file}: ${error.name}: ${error.message}`);
    process.exitCode = 1;
  }
}
