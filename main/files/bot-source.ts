import type { Language } from '@shared/languages';
import { sha256 } from './hash';

export interface BotFile {
  /** Relative, with forward slashes. */
  readonly path: string;
  readonly content: Uint8Array;
}

/** Everything that makes up one version of a bot. */
export interface BotSource {
  readonly language: Language;
  readonly mainFile: string;
  readonly files: readonly BotFile[];
}

/** Names a version by what would run, wherever and whenever it was saved. */
export function hashOf({ language, mainFile, files }: BotSource): string {
  const listing = files.map(({ path, content }) => `${sha256(content)} ${path}`).sort();
  return sha256(JSON.stringify([language, mainFile, listing]));
}
