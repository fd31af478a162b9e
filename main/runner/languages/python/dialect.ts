// Strings keep their prefix and become empty; comments vanish.
const stringsAndComments =
  /#.*|"""[^]*?"""|'''[^]*?'''|"(?:\\[^]|[^"\\\n])*"|'(?:\\[^]|[^'\\\n])*'/g;

const onlyPython2Syntax = [
  /(^|[:;])[ \t]*(print|exec)(?:[ \t]+(?!(?:if|in|is|or|and)\b)[\w"[{%-]|[ \t]*("|>>))/m,
  /^[ \t]*except[ \t]+[\w.]+[ \t]*,[ \t]*\w+[ \t]*:/m,
  /^[ \t]*raise[ \t]+[\w.]+[ \t]*,/m,
  /`|<>|\bur"|\b\d+L\b/,
];
const onlyPython3Syntax = [/\b(f|rf|fr)"/i, /\b(nonlocal|async def|yield from)\b/, /\)\s*->|:=/];
const onlyPython2Names = [
  'raw_input',
  'xrange',
  'unichr',
  'basestring',
  'iteritems',
  'itervalues',
  'iterkeys',
  'has_key',
  'maxint',
  'izip',
  'cPickle',
  'cStringIO',
];

/** Tells Python 2 from 3: by syntax, then by the main file's `#!` line, then by the names used. */
export function pythonDialect(texts: readonly string[]): 'python2' | 'python3' {
  const code = texts
    .map((text) => text.replace(stringsAndComments, (found) => (found.startsWith('#') ? '' : '""')))
    .join('\n');
  if (onlyPython3Syntax.some((pattern) => pattern.test(code))) return 'python3';
  if (onlyPython2Syntax.some((pattern) => pattern.test(code))) return 'python2';

  const declared = texts[0]?.match(/^#!.*python([23])/)?.[1];
  if (declared) return declared === '2' ? 'python2' : 'python3';

  // Code that defines the name itself, or copes with its absence, was written to run on both.
  const needs = (name: string) =>
    new RegExp(`\\b${name}\\b`).test(code) &&
    !new RegExp(`\\b(def\\s+${name}\\b|${name}\\s*=[^=])`).test(code);
  const copes = /except\s+\(?(NameError|ImportError)|version_info/.test(code);
  const importsOldModule = /^\s*(import|from)\s+(Queue|StringIO|ConfigParser|sets)\b/m.test(code);
  return !copes && (importsOldModule || onlyPython2Names.some(needs)) ? 'python2' : 'python3';
}
