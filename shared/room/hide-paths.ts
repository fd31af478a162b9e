/** Where systems keep programs, homes and temporary files. */
const systemFolders =
  'Applications Library System Users Volumes bin data etc home lib lib64 media mnt nix opt private proc root run sbin snap srv tmp usr var';
const separator = String.raw`[\\/]+`;
const part = String.raw`[^\s\\/"'\x60<>|:;,()[\]]+`;
/** A space may lie within a folder's name, as in `Program Files`, if a backslash follows soon. */
const spacedFolder = String.raw`${part}(?: [\w().-]+){1,2}\\+`;
/** Not within a word, a relative path or a web address, but after a compiler's `-I`. */
const start = String.raw`(?:file://|(?<![\w.\\/])|(?<=-[IL]))`;
/** Where a bot's own files lie, in the sandbox and outside it. Its author knows them from there. */
const [inSandbox, inCache] = [
  /(?:file:\/\/)?\/code\/source\/(?=[\w/-]{1,200}\.\w)/g,
  /^[\\/]+builds[\\/]+[^\\/]+[\\/]+source[\\/]+(.+)/,
];

/**
 * Returns a function that takes this computer's folders out of a text, and leaves each file's own
 * name. `folders` are those known to be in use, which may lie anywhere and hold any character.
 */
export function pathHider(folders: readonly string[]): (text: string) => string {
  const known = folders
    .map(namesIn)
    .filter((names) => names.length > 0)
    .toSorted((first, second) => second.length - first.length)
    .flatMap((names) => [names, names.map(encodeURI)])
    .map((names) => {
      const hasDrive = /^[a-z]:$/i.test(names[0] ?? '');
      return (hasDrive ? '/?' : separator) + names.map(escaped).join(separator);
    });
  const roots = [
    ...known.map((folder) => String.raw`${folder}(?![\w-])`),
    `/(?:${systemFolders.replaceAll(' ', '|')})(?=/)`,
    String.raw`/?[A-Za-z]:(?=\\+\w{2}|/\w{2})`,
  ];
  const rest = `(?:${separator}(?:${spacedFolder})*${part})*`;
  const path = new RegExp(`${start}(?:${roots.join('|')})(${rest})`, 'g');
  return (text) =>
    /[\\/]/.test(text)
      ? text.replace(inSandbox, '').replace(path, (_, tail: string) => shortened(tail))
      : text;
}

function shortened(tail: string): string {
  const own = inCache.exec(tail)?.[1];
  if (own?.includes('.')) return own;
  const names = namesIn(tail);
  // What lies directly in `/home` is named after somebody.
  return names.length > 1 ? `…/${names.at(-1)}` : '…';
}

function namesIn(path: string): string[] {
  return path.split(/[\\/]/).filter((name) => name !== '');
}

function escaped(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
}
