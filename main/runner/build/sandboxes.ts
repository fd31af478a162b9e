import { join } from 'node:path';
import { messageOf } from '@shared/input-error';
import { type BotLimits, standardBotLimits } from '@shared/records/runtimes';
import type { Language } from '@shared/languages';
import { storageFaultOf } from '@main/files/storage-faults';
import type { Cores } from '../cores';
import type { Toolchain } from '../languages/runtime';
import type { Toolchains } from '../languages/toolchains';
import type { Confinement, Enclosure } from '../sandbox/enclosure';
import { findConfinement } from '../sandbox/find-confinement';
import { explainBubblewrap } from '../sandbox/restricted-namespaces';
import { selfTest } from './self-test';

interface Finding {
  readonly confinement: Confinement;
  /** Why this language's bots are not sandboxed, or null when they are. */
  readonly weakness: string | null;
  /** How long a program that does nothing takes, from start to end. */
  readonly startUpMs: number;
}

/** Knows how each language's bots are contained, having tried it with a program of our own. */
export class Sandboxes {
  private readonly findings = new Map<string, Promise<Finding>>();
  private confinement: Promise<Confinement> | undefined;

  constructor(
    private readonly helpers: string,
    /** Builds are kept here, and bots may see nothing else in it. */
    private readonly dataFolder: string,
    private readonly limits: () => BotLimits,
    private readonly toolchains: Toolchains,
    private readonly cores: Cores,
  ) {}

  /** Why bots in a language would run unsandboxed. Null if they would not, or cannot run at all. */
  async weakness(language: Language): Promise<string | null> {
    const toolchain = await this.toolchains.find(language);
    return toolchain && (await this.finding(language, toolchain)).weakness;
  }

  async enclose(
    language: Language,
    toolchain: Toolchain,
  ): Promise<{ enclosure: Enclosure; startUpMs: number }> {
    const { confinement, startUpMs } = await this.finding(language, toolchain);
    return {
      enclosure: this.enclosure(confinement, toolchain, this.limits()),
      startUpMs,
    };
  }

  forget(): void {
    this.findings.clear();
    this.confinement = undefined;
  }

  private finding(language: Language, toolchain: Toolchain): Promise<Finding> {
    const key = JSON.stringify([language, toolchain]);
    let finding = this.findings.get(key);
    if (!finding) {
      finding = this.cores.use(() => this.tryOut(language, toolchain));
      this.findings.set(key, finding);
      finding.catch(() => this.findings.delete(key));
    }
    return finding;
  }

  /** With the standard limits, so that a tight setting never passes for a broken sandbox. */
  private async tryOut(language: Language, toolchain: Toolchain): Promise<Finding> {
    const test = async (confinement: Confinement, weakness: string | null) => {
      const enclosure = this.enclosure(confinement, toolchain, standardBotLimits);
      const cache = join(this.dataFolder, 'builds');
      return {
        confinement,
        weakness,
        startUpMs: await selfTest(language, toolchain, enclosure, cache),
      };
    };
    let confinement: Confinement | undefined;
    try {
      confinement = await (this.confinement ??= findConfinement());
      return await test(confinement, null);
    } catch (error) {
      // A full disk says nothing about the sandbox, and must not switch it off.
      if (storageFaultOf(error, this.dataFolder)) throw error;
      const failure = messageOf(error);
      // If this fails too, the fault is not the sandbox's, and nothing is played.
      return test(
        { kind: 'none' },
        confinement?.kind === 'bubblewrap'
          ? explainBubblewrap(failure, confinement.bwrap)
          : failure,
      );
    }
  }

  private enclosure(confinement: Confinement, { parts }: Toolchain, limits: BotLimits): Enclosure {
    return {
      confinement,
      ...limits,
      helpers: this.helpers,
      reads: parts,
      code: null,
      hidden: this.dataFolder,
    };
  }
}
