import { InputError, messageOf } from '@shared/input-error';
import type { VersionRecord } from '@shared/ipc/records';
import type { SandboxRecord } from '@shared/ipc/review';
import { type Language, languageNames, languages } from '@shared/languages';
import type { Sandboxes } from '../runtimes/sandbox/sandboxes';
import type { Toolchains } from '../runtimes/toolchains';
import type { Library } from '../store/library';

/** Keeps a version that cannot be sandboxed from being built or run until it is approved. */
export class Approvals {
  private isEnforced = false;

  constructor(
    private readonly library: Library,
    private readonly toolchains: Toolchains,
    private readonly sandboxes: Sandboxes,
  ) {}

  /** For the window. On the command line, naming a bot is approval enough. */
  enforce(): void {
    this.isEnforced = true;
  }

  /** Why this version may not run yet, or null when it may. */
  async objection({ id, language }: VersionRecord): Promise<string | null> {
    if (!this.isEnforced || this.library.trials.isApproved(id)) return null;
    const weakness = await this.weakness(language);
    if (weakness === null) return null;
    return `${languageNames[language]} bots are not sandboxed, so they run only once you have approved them. ${weakness}`;
  }

  async require(versions: readonly VersionRecord[]): Promise<void> {
    for (const version of versions) {
      const objection = await this.objection(version);
      if (objection !== null) throw new InputError(objection);
    }
  }

  /** Those of the languages that are installed. */
  async describeSandboxes(wanted: readonly Language[] = languages): Promise<SandboxRecord[]> {
    const records = [...new Set(wanted)].map(async (language) =>
      (await this.toolchains.find(language))
        ? [{ language, weakness: await this.weakness(language) }]
        : [],
    );
    return (await Promise.all(records)).flat();
  }

  /** A sandbox that could not even be tested is not relied on. */
  private weakness(language: Language): Promise<string | null> {
    return this.sandboxes.weakness(language).catch(messageOf);
  }
}
