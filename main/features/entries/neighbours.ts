import type { Language } from '@shared/languages';
import { kilobyte, limits } from '@shared/limits';
import type { BotFile } from '@main/files/bot-source';
import { decodeText } from '@main/files/decode-text';
import { executable, isExecutable } from '@main/runner/languages/executable';
import { runtimeOfCode } from '@main/runner/languages/registry';
import { isHeaderFile } from './identify-bot';
import { type Item, stemOf } from './item';

/** What a file of code turns out to be. */
export interface Code {
  /** Files of one family can use each other. */
  readonly family: Language;
  readonly text: string;
  readonly references: ReadonlySet<string>;
  /** It has a `main`, so it is a program and nobody's helper. */
  readonly hasEntryPoint: boolean;
  /** It has no `main`, in a language that wants one. A game's kit may yet supply it. */
  readonly lacksEntryPoint: boolean;
}

const bytesSearched = 256 * kilobyte;
const couldBeProgram = /^[^.]+$|\.(exe|out|bin|sh|bash|pl|lua)$/i;

/** The things that lie side by side in one folder, and which of them need which. */
export class Neighbours {
  private readonly byStem: Map<string, Item[]>;
  private readonly examined = new Map<Item, Promise<Code | null>>();

  constructor(readonly items: readonly Item[]) {
    this.byStem = Map.groupBy(items, (item) => stemOf(item).toLowerCase());
  }

  /** Null for anything but code. */
  codeOf(item: Item): Promise<Code | null> {
    const code = this.examined.get(item) ?? examine(item);
    this.examined.set(item, code);
    return code;
  }

  /** A file, followed by everything here that it imports, directly or not. */
  async withHelpers(start: Item): Promise<Item[]> {
    const needed = new Set([start]);
    for (const item of needed) {
      const code = await this.codeOf(item);
      if (!code) continue;
      // A header's other half is never included by name.
      const stems = isHeaderFile(item.name) ? [stemOf(item).toLowerCase()] : [];
      for (const stem of [...stems, ...code.references]) {
        for (const other of this.byStem.get(stem) ?? []) {
          const helper = await this.codeOf(other);
          const fits = helper?.family === code.family && !helper.hasEntryPoint;
          if (fits || other.kind === 'folder') needed.add(other);
        }
      }
    }
    return [...needed];
  }
}

async function examine(item: Item): Promise<Code | null> {
  if (item.kind !== 'file') return null;
  const known = runtimeOfCode(item.name);
  if (!known && !couldBeProgram.test(item.name)) return null;
  // A file that cannot be read is reported when its submission is gathered.
  const nothing = new Uint8Array();
  const content = item.size > limits.entryBytes ? nothing : await item.read().catch(() => nothing);
  if (!known && !isExecutable(content)) return null;

  const runtime = known ?? executable;
  const text = known ? decodeText(content) : '';
  const hasEntryPoint = runtime.entryPoint?.test(text);
  return {
    family: runtime.family ?? runtime.id,
    text,
    references: referencesOf({ path: item.name, content }),
    hasEntryPoint: hasEntryPoint === true,
    lacksEntryPoint: hasEntryPoint === false,
  };
}

/** The files and folders beside it that a source file asks for: lower case, with no extension. */
export function referencesOf({ path, content }: BotFile): Set<string> {
  const names = runtimeOfCode(path)?.references?.(decodeText(content.subarray(0, bytesSearched)));
  return new Set(names?.map((name) => name.toLowerCase()));
}
