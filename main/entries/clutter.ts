const clutterFolders = new Set(['__macosx', '__pycache__', 'node_modules']);
const clutterFiles = /^(thumbs\.db|desktop\.ini)$|\.(pyc|class|o|obj|swp)$|~$/i;

/** What version control, editors, file managers and compilers leave among a bot's own files. */
export function isClutter(name: string): boolean {
  return name.startsWith('.') || clutterFolders.has(name.toLowerCase()) || clutterFiles.test(name);
}
