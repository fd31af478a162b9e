import { resolve } from 'node:path';
import { InputError, messageOf } from '@shared/input-error';
import type { RuntimeRecord } from '@shared/records/runtimes';
import type { Language } from '@shared/languages';
import { typedPath } from '@main/files/typed-path';
import { isInstallStub } from './install-stubs';
import { describeUnknown, findRuntime, isBuiltIn, runtimeOf, runtimes } from './registry';
import type { Runtime, Toolchain } from './runtime';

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
  /** An added language that changes is another runtime, and so is searched for again. */
  private readonly searches = new Map<Runtime, Promise<Search>>();

  constructor(private readonly preferences: Preferences) {}

  /** Null too for a language that the library does not have. */
  async find(language: Language): Promise<Toolchain | null> {
    const runtime = findRuntime(language);
    return runtime ? (await this.search(runtime)).toolchain : null;
  }

  async require(language: Language): Promise<Toolchain> {
    const toolchain = await this.find(language);
    if (toolchain) return toolchain;
    throw new InputError(describeMissing(language));
  }

  describeAll(): Promise<RuntimeRecord[]> {
    return Promise.all(
      runtimes.map(async (runtime) => {
        const { toolchain, chosenPath, rejected } = await this.search(runtime);
        const found = toolchain && { program: toolchain.program, version: toolchain.version };
        const language = runtime.id;
        return { language, found, chosenPath, rejected, installHint: installHint(runtime) };
      }),
    );
  }

  /** Remembers a path given by hand, if it works. Null goes back to searching. */
  async choose(language: Language, typed: string | null): Promise<void> {
    const runtime = runtimeOf(language);
    if (!isBuiltIn(language)) {
      throw new InputError(
        `${runtime.name} is a language that you added. Put the path in its commands instead.`,
      );
    }
    const path = typedPath(typed ?? '');
    const absolute = path === '' ? null : resolve(path);
    if (absolute !== null) {
      await probe(runtime, absolute).catch((error: unknown) => {
        throw new InputError(`${path} cannot run ${runtime.name} bots. ${messageOf(error)}`);
      });
    }
    this.preferences.set(preferenceKey(language), absolute);
    this.searches.delete(runtime);
  }

  forget(): void {
    this.searches.clear();
  }

  private search(runtime: Runtime): Promise<Search> {
    const search =
      this.searches.get(runtime) ??
      searchFor(runtime, this.preferences.get(preferenceKey(runtime.id)));
    this.searches.set(runtime, search);
    return search;
  }
}

export function describeMissing(language: Language): string {
  const runtime = findRuntime(language);
  return runtime
    ? `${runtime.name} was not found. ${installHint(runtime)}`
    : describeUnknown(language);
}

/** How to get a language that was not found. It starts no search. */
export function adviseInstall(language: Language): string {
  const runtime = findRuntime(language);
  return runtime ? installHint(runtime) : describeUnknown(language);
}

function installHint({ installHints }: Runtime): string {
  const { platform } = process;
  return installHints[platform === 'darwin' || platform === 'win32' ? platform : 'linux'];
}

function preferenceKey(language: Language): string {
  return `runtime.${language}`;
}

async function searchFor(runtime: Runtime, chosenPath: string | null): Promise<Search> {
  async function* candidates() {
    const named = process.env[`RINGSIDE_USE_${runtime.id.toUpperCase()}`];
    if (named) yield resolve(named);
    if (chosenPath !== null) yield chosenPath;
    // For a computer where only tools that somebody chose may run, and for testing without one.
    if (!process.env.RINGSIDE_NO_SEARCH?.split(',').includes(runtime.id)) {
      yield* runtime.candidates();
    }
  }
  const rejected: { path: string; reason: string }[] = [];
  for await (const path of candidates()) {
    try {
      return { chosenPath, rejected, toolchain: await probe(runtime, path) };
    } catch (error) {
      rejected.push({ path, reason: messageOf(error) });
    }
  }
  return { chosenPath, rejected, toolchain: null };
}

async function probe(runtime: Runtime, path: string): Promise<Toolchain> {
  if (await isInstallStub(path)) throw new Error('The program is only a shortcut to an installer.');
  return runtime.probe(path);
}
