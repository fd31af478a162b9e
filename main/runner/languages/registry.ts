import { extname } from 'node:path';
import { InputError } from '@shared/input-error';
import { adviceOnUnknown, type Language, type LanguageDescription } from '@shared/languages';
import { quoted } from '@shared/words';
import { c, cpp } from './c';
import { csharp } from './csharp';
import { executable } from './executable';
import { go } from './go';
import { java } from './java';
import { javascript } from './javascript';
import { kotlin } from './kotlin';
import { php } from './php';
import { python2, python3 } from './python';
import { ruby } from './ruby';
import type { Runtime } from './runtime';
import { rust } from './rust';
import { typescript } from './typescript';

/** In the order that they are shown. Of two that share an extension, the first has it. */
const builtIn: readonly Runtime[] = [
  javascript,
  typescript,
  python3,
  python2,
  java,
  kotlin,
  csharp,
  php,
  ruby,
  c,
  cpp,
  rust,
  go,
  executable,
];

/** Ringside's own languages, then those of the open library. Read it at each use, as it changes. */
export let runtimes = builtIn;

/** A process has one library open at a time, and that library's `AddedLanguages` calls this. */
export function setAddedRuntimes(added: readonly Runtime[]): void {
  runtimes = [...builtIn, ...added];
}

export function isBuiltIn(language: Language): boolean {
  return builtIn.some(({ id }) => id === language);
}

/** A stored version may name a language that was removed, or that only another library has. */
export function findRuntime(language: Language): Runtime | undefined {
  return runtimes.find(({ id }) => id === language);
}

export function runtimeOf(language: Language): Runtime {
  const runtime = findRuntime(language);
  if (runtime) return runtime;
  throw new InputError(describeUnknown(language));
}

export function describeUnknown(language: Language): string {
  return `Ringside does not know the language ${quoted(language)}. ${adviceOnUnknown(language)}`;
}

export function languageIds(): Language[] {
  return runtimes.map(({ id }) => id);
}

export function languageName(language: Language): string {
  return findRuntime(language)?.name ?? language;
}

export function describeLanguages(): LanguageDescription[] {
  return runtimes.map((runtime) => {
    const { id, name, extensions, headerExtensions = [], rareExtensions = [] } = runtime;
    return {
      id,
      name,
      extensions: [...extensions, ...headerExtensions, ...rareExtensions].filter(
        (extension) => runtimeForReading(`file${extension}`) === runtime,
      ),
      highlighting: runtime.highlighting ?? null,
    };
  });
}

const extensionOf = (path: string) => extname(path).toLowerCase();

/** The language of a file that could be a bot, going by the file's name. */
export function runtimeOfSource(path: string): Runtime | undefined {
  return runtimes.find(
    ({ extensions, notCode }) => extensions.includes(extensionOf(path)) && !notCode?.test(path),
  );
}

/** A header that a family of languages shares is taken to be in the language that heads it. */
export function runtimeOfHeader(path: string): Runtime | undefined {
  const runtime = runtimes.find((each) => each.headerExtensions?.includes(extensionOf(path)));
  return runtime && runtimeOf(runtime.family ?? runtime.id);
}

/** The language of a source file or a header. */
export function runtimeOfCode(path: string): Runtime | undefined {
  return runtimeOfSource(path) ?? runtimeOfHeader(path);
}

/** The language in which to show or compare a file, even one that no bot is built from. */
export function runtimeForReading(path: string): Runtime | undefined {
  return (
    runtimeOfCode(path) ??
    runtimes.find(({ extensions, rareExtensions = [] }) =>
      [...extensions, ...rareExtensions].includes(extensionOf(path)),
    )
  );
}

export function isSourceOf({ extensions, headerExtensions = [] }: Runtime, path: string): boolean {
  return [...extensions, ...headerExtensions].includes(extensionOf(path));
}
