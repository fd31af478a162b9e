/** Where systems keep programs, homes and temporary files. */
const systemFolders =
  'Applications Library System Users Volumes bin data etc home lib lib64 media mnt nix opt private proc root run sbin snap srv tmp usr var';
const separator = String.raw`[\\/]+`;
const part = String.raw`[^\s\\/"'\x60<>|:;,()[\]]+`;
/** A space may lie within a folder's name, as in `Program Files`, if a backslash follows soon. */
const spacedFolder = String.raw`${part}(?: [\w().-]+){1,2}\\+`;

/**
 * Returns a function that takes this computer's folders out of a text, and leaves each file's own
 * name. `folders` are those known to be in use, which may lie anywhere and hold any character.
 */
export function pathHider(folders: readonly string[]): (text: string) => string {
  const known = folders
    .map((folder) => folder.split(/[\\/]/).filter((name) => name !== ''))
    .filter((names) => names.length > 0)
    .toSorted((first, second) => second.length - first.length)
    .flatMap((names) => [names, names.map(encodeURIComponent)])
    .map((names) => `/*${names.map(escaped).join(separator)}`.replace(/^\/\*(?!\w:)/, separator));
  const roots = [
    ...known,
    `/(?:${systemFolders.replaceAll(' ', '|')})(?=/)`,
    String.raw`/?[A-Za-z]:(?=\\|/[^/])`,
  ];
  const path = new RegExp(
    String.raw`(?:file://)?(?<![\w.\\]|(?<!file:/)/)(?:${roots.join('|')})(?![\w-])` +
      `((?:${separator}(?:${spacedFolder})*${part})*)`,
    'g',
  );
  return (text) =>
    /[\\/]/.test(text)
      ? text.replace(path, (_, rest: string) => ownPart(rest)).replaceAll('/code/source/', '')
      : text;
}

/** A bot's own files are built in a folder called `source`, and its author knows them from there. */
function ownPart(rest: string): string {
  const own = /[\\/]source[\\/]+(.+)/.exec(rest)?.[1];
  return own ?? /[^\\/]+\.\w+$/.exec(rest)?.[0] ?? '…';
}

function escaped(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
}
