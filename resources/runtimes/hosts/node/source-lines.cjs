// Node applies a source map only to what its own loader has run, which a warm call is not.
const fs = require('node:fs');
const { SourceMap } = require('node:module');
const path = require('node:path');

const script = process.argv[4];
let sourceMap;

/** Turns each place in the bundle that a text names into the author's own file and line. */
function withSourceLines(text) {
  if (!process.sourceMapsEnabled || !text.includes(script)) return text;
  sourceMap ??= new SourceMap(JSON.parse(fs.readFileSync(`${script}.map`, 'utf8')));
  const [first, ...rest] = text.split(script);
  const mended = rest.map((after) => {
    const [place, line, column] = /^:(\d+):(\d+)/.exec(after) ?? [];
    const origin = place && sourceMap.findEntry(line - 1, column - 1);
    if (!origin?.originalSource) return script + after;
    const file = path.join(path.dirname(script), decodeURIComponent(origin.originalSource));
    return `${file}:${origin.originalLine + 1}:${origin.originalColumn + 1}${after.slice(place.length)}`;
  });
  return first + mended.join('');
}

module.exports = { withSourceLines };
