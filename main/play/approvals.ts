import { InputError, messageOf } from '@shared/input-error';
import type { VersionRecord } from '@shared/records/entries';
import type { SandboxRecord } from '@shared/records/runtimes';
import type { Language } from '@shared/languages';
import type { Sandboxes } from '@main/runner/build/sandboxes';
import { languageIds, languageName } from '@main/runner/languages/registry';
import type { Toolchains } from '@main/runner/languages/toolchains';
import type { Library } from '@main/store/library';

interface Objection {
  readonly message: string;
  readonly affected: readonly VersionRecord[];
}

/** Keeps a version that cannot be sandboxed from being built or run until it is approved. */
export class Approvals {
  private isWaived = false;

  constructor(
    private readonly library: Library,
    private readonly toolchains: Toolchains,
    private readonly sandboxes: Sandboxes,
  ) {}

  /** For a door where naming a bot is approval enough, such as the command line. */
  waive(): void {
    this.isWaived = true;
  }

  /** One for each language in which some of these versions may not run yet. */
  async objections(versions: readonly VersionRecord[]): Promise<Objection[]> {
    if (this.isWaived) return [];
    const objections = [...Map.groupBy(this.unapproved(versions), ({ language }) => language)].map(
      async ([language, alike]) => {
        const weakness = await this.weakness(language);
        // Some may have been approved while the sandbox was being tested.
        const affected = weakness === null ? [] : this.unapproved(alike);
        if (affected.length === 0) return [];
        const message = `${languageName(language)} bots are not sandboxed, so they run only once you have approved them. ${weakness}`;
        return [{ message, affected }];
      },
    );
    return (await Promise.all(objections)).flat();
  }

  async require(versions: readonly VersionRecord[]): Promise<void> {
    const [objection] = await this.objections(versions);
    if (objection) throw new InputError(objection.message);
  }

  /** Whether files that are no version yet, and so cannot have been approved, must not be run. */
  async isNeededFor(language: Language): Promise<boolean> {
    return !this.isWaived && (await this.weakness(language)) !== null;
  }

  /** Those of the languages that are installed. */
  async describeSandboxes(wanted: readonly Language[] = languageIds()): Promise<SandboxRecord[]> {
    const records = [...new Set(wanted)].map(async (language) =>
      (await this.toolchains.find(language))
        ? [{ language, weakness: await this.weakness(language) }]
        : [],
    );
    return (await Promise.all(records)).flat();
  }

  private unapproved(versions: readonly VersionRecord[]): VersionRecord[] {
    const ids = this.library.trials.unapprovedAmong(versions.map(({ id }) => id));
    return versions.filter(({ id }) => ids.has(id));
  }

  /** A sandbox that could not even be tested is not relied on. */
  private weakness(language: Language): Promise<string | null> {
    return this.sandboxes.weakness(language).catch(messageOf);
  }
}
