import { resolve } from 'node:path';
import { InputError, messageOf } from '@shared/input-error';
import type { RuntimeRecord } from '@shared/records/runtimes';
import type { Language } from '@shared/languages';
import { isInstallStub } from './install-stubs';
import { runtimeOf, runtimes } from './registry';
import type { Toolchain } from './runtime';

/** Where the paths that the user chose are kept. */
interface Preferences {
  get(key: string): string | null;
  set(key: string, value: string | null): void;
}

interface Search {
  readonly chosenPath: string | null;
  readonly toolchain: Toolchain | null;
  readonly rejected: RuntimeRecord['rejected'];
}

/** Finds each language's tools on first need. One counts as found only once it has been run. */
export class Toolchains {
  private readonly searches = new Map<Language, Promise<Search>>();

  constructor(private readonly preferences: Preferences) {}

  async find(language: Language): Promise<Toolchain | null> {
    return (await this.search(language)).toolchain;
  }

  async require(language: Language): Promise<Toolchain> {
    const toolchain = await this.find(language);
    if (toolchain) return toolchain;
    throw new InputError(describeMissing(language));
  }

  describeAll(): Promise<RuntimeRecord[]> {
    return Promise.all(
      runtimes.map(async ({ id: language }) => {
        const { toolchain, chosenPath, rejected } = await this.search(language);
        const found = toolchain && { program: toolchain.program, version: toolchain.version };
        return { language, found, chosenPath, rejected, installHint: installHint(language) };
      }),
    );
  }

  /** Remembers a path given by hand, if it works. Null goes back to searching. */
  async choose(language: Language, path: string | null): Promise<void> {
    const absolute = path === null ? null : resolve(path);
    if (absolute !== null) {
      await probe(language, absolute).catch((error: unknown) => {
        throw new InputError(
          `${path} cannot run ${runtimeOf(language).name} bots. ${messageOf(error)}`,
        );
      });
    }
    this.preferences.set(preferenceKey(language), absolute);
    this.searches.delete(language);
  }

  forget(): void {
    this.searches.clear();
  }

  private search(language: Language): Promise<Search> {
    const search =
      this.searches.get(language) ??
      searchFor(language, this.preferences.get(preferenceKey(language)));
    this.searches.set(language, search);
    return search;
  }
}

export function describeMissing(language: Language): string {
  return `${runtimeOf(language).name} was not found. ${installHint(language)}`;
}

function installHint(language: Language): string {
  const { platform } = process;
  return runtimeOf(language).installHints[
    platform === 'darwin' || platform === 'win32' ? platform : 'linux'
  ];
}

function preferenceKey(language: Language): string {
  return `runtime.${language}`;
}

async function searchFor(language: Language, chosenPath: string | null): Promise<Search> {
  async function* candidates() {
    if (chosenPath !== null) yield chosenPath;
    // For a computer where only tools that somebody chose may run, and for testing without one.
    if (!process.env.RINGSIDE_NO_SEARCH?.split(',').includes(language)) {
      yield* runtimeOf(language).candidates();
    }
  }
  const rejected: { path: string; reason: string }[] = [];
  for await (const path of candidates()) {
    try {
      return { chosenPath, rejected, toolchain: await probe(language, path) };
    } catch (error) {
      rejected.push({ path, reason: messageOf(error) });
    }
  }
  return { chosenPath, rejected, toolchain: null };
}

async function probe(language: Language, path: string): Promise<Toolchain> {
  if (await isInstallStub(path)) throw new Error('The program is only a shortcut to an installer.');
  return runtimeOf(language).probe(path);
}
