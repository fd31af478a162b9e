import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { type Kit, layBesideMainFile, type SourceFile } from '@shared/games/kit';
import { InputError } from '@shared/input-error';
import type { BotFile, BotSource } from '@main/files/bot-source';
import { decodeText, notPlainText } from '@main/files/decode-text';
import { isPlainText } from '@main/files/file-text';
import { isSourceOf, runtimeOf } from '../languages/registry';
import { BuildFailure } from '../languages/runtime';
import { withWindowsNames } from './windows-names';

/** Writes a bot's files and its kit's under `folder/source`. Returns their paths from `folder`. */
export async function layOutSources(
  folder: string,
  source: BotSource,
  kit: Kit,
  kitFiles: readonly BotFile[],
): Promise<{ mainFile: string; files: string[] }> {
  const { language, mainFile, files } =
    process.platform === 'win32' ? withWindowsNames(source) : source;
  const runtime = runtimeOf(language);
  const isSource = ({ path }: BotFile) => isSourceOf(runtime, path);
  const asText = ({ path, content }: BotFile): SourceFile => ({ path, text: decodeText(content) });

  const sources = files.filter(isSource).map((file) => ({ ...file, ...asText(file) }));
  const unreadable = sources.find(({ text }) => !isPlainText(text));
  if (unreadable) throw new BuildFailure(`${unreadable.path}: ${notPlainText}`);
  const tree = arrange(kit, { mainFile, files: sources }, kitFiles.map(asText));
  // What the kit left alone is built from its own bytes, as its encoding can matter.
  const originals = new Map(sources.map(({ text, content }) => [text, content]));
  const contents = new Map<string, Uint8Array | string>(
    files.filter((file) => !isSource(file)).map(({ path, content }) => [path, content]),
  );
  for (const { path, text } of tree.files) {
    contents.set(path, runtime.recode?.(originals.get(text) ?? Buffer.from(text)) ?? text);
  }

  for (const [path, content] of contents) {
    await mkdir(dirname(join(folder, 'source', path)), { recursive: true });
    for (const target of new Set([`source/${path}`, buildPath(path)])) {
      await writeFile(join(folder, target), content);
    }
  }
  return { mainFile: buildPath(tree.mainFile), files: [...contents.keys()].map(buildPath) };
}

function arrange(kit: Kit, ...given: Parameters<typeof layBesideMainFile>) {
  try {
    return (kit.arrange ?? layBesideMainFile)(...given);
  } catch (error) {
    throw error instanceof InputError ? new BuildFailure(error.message) : error;
  }
}

/** Tools know an extension only in lower case. */
function buildPath(path: string): string {
  return `source/${path.replace(/\.\w+$/, (extension) => extension.toLowerCase())}`;
}
