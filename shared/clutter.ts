const clutterFolders = /^(__macosx|__pycache__|node_modules|venv|site-packages|nbproject)$/i;
const clutterFiles = /^(thumbs\.db|desktop\.ini|icon\r)$|\.(pyc|class|o|obj|swp|iml)$|~$/i;
const buildFolders = /^(target|build|out|obj|dist|debug|release|x64|cmake-build-.*|cmakefiles)$/i;
const buildFiles = /^a\.out$|\.(exe|pdb|ilk)$/i;

/** What version control, editors, file managers and compilers leave among a bot's own files. */
export function isClutter(name: string): boolean {
  return name.startsWith('.') || clutterFolders.test(name) || clutterFiles.test(name);
}

/** Unlike clutter, this is kept when a bot has no source anywhere else. */
export function isBuildOutput({ kind, name }: { kind: string; name: string }): boolean {
  return (kind === 'folder' ? buildFolders : buildFiles).test(name);
}
