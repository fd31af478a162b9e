import { posix } from 'node:path';
import { quoted } from '@shared/words';
import type { BotFile, BotSource } from '@main/files/bot-source';
import { decodeText } from '@main/files/decode-text';
import { isSourceOf, runtimeOf } from '../languages/registry';
import { BuildFailure } from '../languages/runtime';

const forbidden = /[?*:"<>|\\\p{Cc}]|[. ]$/gu;
/** These name devices, whatever extension follows. */
const reserved = /^(con|prn|aux|nul|com[\d¹²³]|lpt[\d¹²³]|conin\$|conout\$)(?= *(\.|$))/i;

/**
 * The same bot, with `_` put into each name that Windows does not allow. That changes nothing for a
 * main file or a stray note. A bot whose code asks for such a file fails, and is told why.
 */
export function withWindowsNames(source: BotSource): BotSource {
  const taken = new Set(source.files.map(({ path }) => path.toLowerCase()));
  let { mainFile } = source;
  const files = source.files.map((file) => {
    let path = file.path.split('/').map(allowedName).join('/');
    if (path === file.path) return file;
    refuseIfUsed(source, file);
    while (taken.has(path.toLowerCase())) path = path.replace(/(\.[^./]*)?$/, '_$1');
    taken.add(path.toLowerCase());
    if (file.path === source.mainFile) mainFile = path;
    return { ...file, path };
  });
  return { ...source, mainFile, files };
}

function allowedName(name: string): string {
  return name.replace(forbidden, '_').replace(reserved, '$1_');
}

function refuseIfUsed({ language, files }: BotSource, file: BotFile): void {
  const runtime = runtimeOf(language);
  const names = file.path.split('/').filter((name) => allowedName(name) !== name);
  const used = files
    .filter((other) => other !== file && isSourceOf(runtime, other.path))
    .flatMap(({ content }) => runtime.references?.(decodeText(content)) ?? []);
  const name = names.find((each) => used.includes(posix.parse(each).name));
  if (name === undefined) return;
  throw new BuildFailure(
    `Windows does not allow the name ${quoted(name, 80)}. Rename it, and change the code that uses it.`,
  );
}
