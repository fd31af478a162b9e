import type { Language } from '@shared/languages';
import type { MainChoice, Program } from '@shared/records/main-choice';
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
  /** Absent where there was nothing to choose between. */
  readonly choice?: MainChoice;
}

/** The same files, started from `program`. The one that they started from joins the others. */
export function startingFrom(source: BotSource, program: Program, by: MainChoice['by']) {
  const programs = [
    { mainFile: source.mainFile, language: source.language },
    ...(source.choice?.others ?? []),
  ];
  const { mainFile, language } =
    programs.find((known) => known.mainFile === program.mainFile) ?? program;
  const others = programs.filter((other) => other.mainFile !== mainFile);
  return { mainFile, language, files: source.files, choice: { by, others } } satisfies BotSource;
}

/** Names a version by what would run, wherever and whenever it was saved. */
export function hashOf({ language, mainFile, files }: BotSource): string {
  const listing = files.map(({ path, content }) => `${sha256(content)} ${path}`).sort();
  return sha256(JSON.stringify([language, mainFile, listing]));
}
