import { parse } from 'node:path/posix';
import { about } from '@shared/input-error';
import type { BotFile, BotSource } from '@main/files/bot-source';
import { decodeText } from '@main/files/decode-text';
import { byName } from '@main/files/list-folder';
import { filesUnder } from '@main/files/pack-source';
import { isExecutable } from '@main/runner/languages/executable';
import { runtimeOfCode, runtimeOfSource } from '@main/runner/languages/registry';
import { identifyBot } from './identify-bot';
import { referencesOf } from './neighbours';

export interface FolderBot {
  /** Of its file without the extension, or of its folder. */
  readonly name: string;
  readonly source: BotSource;
}

/** A file or a folder, directly inside the one that is searched. */
interface Part {
  readonly name: string;
  readonly isFolder: boolean;
  readonly files: readonly BotFile[];
}

/**
 * The bots in a game's `house` or `starters`: one for each file or folder of code, in name order.
 * What a bot imports from beside it goes with it, and is no bot unless it is a program too.
 */
export function botsInFolder(files: readonly BotFile[]): FolderBot[] {
  const parts = [...Map.groupBy(files, ({ path }) => path.replace(/(?<=\/).*/s, ''))]
    .sort(([one], [other]) => byName(one, other))
    .map(([top, own]): Part => {
      const isFolder = top.endsWith('/');
      return { name: isFolder ? top.slice(0, -1) : parse(top).name, isFolder, files: own };
    });
  const needs = new Map(parts.map((part) => [part, withImports(part, parts)]));
  const imported = new Set([...needs.values()].flatMap((needed) => needed.slice(1)));

  return [...needs].flatMap(([part, needed]) => {
    const { name, isFolder } = part;
    if (!part.files.some(canRun) || (imported.has(part) && isFolder)) return [];
    if (imported.has(part) && !part.files.some(isProgram)) return [];
    try {
      const {
        language,
        mainFile,
        files: own,
      } = isFolder
        ? identifyBot(filesUnder(part.files, name), name)
        : identifyBot(
            needed.flatMap((each) => each.files),
            name,
            part.files[0]?.path,
          );
      return { name, source: { language, mainFile, files: own } };
    } catch (error) {
      throw about(name, error);
    }
  });
}

function canRun({ path, content }: BotFile): boolean {
  return runtimeOfSource(path) !== undefined || isExecutable(content);
}

function isProgram({ path, content }: BotFile): boolean {
  const text = decodeText(content);
  return (
    runtimeOfSource(path)?.entryPoint?.test(text) ??
    /__main__|require\.main\b|import\.meta\.main|__FILE__/.test(text)
  );
}

/** A loose file, followed by all that it imports, directly or not. A folder needs only itself. */
function withImports(start: Part, parts: readonly Part[]): Part[] {
  const needed = new Set([start]);
  if (start.isFolder) return [start];
  const family = familyOf(start.files);
  for (const { files } of needed) {
    const names = new Set(files.flatMap((file) => [...referencesOf(file)]));
    for (const part of parts) {
      if (names.has(part.name.toLowerCase()) && familyOf(part.files) === family) needed.add(part);
    }
  }
  return [...needed];
}

function familyOf(files: readonly BotFile[]) {
  const [runtime] = files.flatMap(({ path }) => runtimeOfCode(path) ?? []);
  return runtime?.family ?? runtime?.id;
}
