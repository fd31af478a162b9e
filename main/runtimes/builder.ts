import { join } from 'node:path';
import type { Game } from '@shared/games/game';
import type { Kit } from '@shared/games/kit';
import type { VersionRecord } from '@shared/ipc/records';
import type { Cores } from '../engine/cores';
import { readFolder } from '../entries/read-folder';
import { gamesResembled } from '../entries/resemblance';
import { gameResource, type Installation } from '../installation';
import type { Library } from '../store/library';
import { buildBot, type BuiltBot } from './build-bot';
import { BuildFailure } from './runtime';
import type { Sandboxes } from './sandbox/sandboxes';
import type { Toolchains } from './toolchains';

export type BuildOutcome = (
  | (BuiltBot & { readonly kind: 'built'; readonly startUpMs: number })
  | { readonly kind: 'failed'; readonly reason: string; readonly output: string }
) & {
  /** The ids of the games that its source looks written for. */
  readonly resembles: readonly string[];
};

export async function readKit(installation: Installation, game: Game, { folder }: Kit) {
  return folder ? readFolder(gameResource(installation, game.id, 'kits', folder)) : [];
}

/** Gets versions from the library ready to play, each of them once. */
export class Builder {
  private readonly outcomes = new Map<string, Promise<BuildOutcome>>();

  constructor(
    private readonly installation: Installation,
    private readonly library: Library,
    private readonly toolchains: Toolchains,
    private readonly sandboxes: Sandboxes,
    private readonly cores: Cores,
  ) {}

  async build(game: Game, version: VersionRecord): Promise<BuildOutcome> {
    const toolchain = await this.toolchains.require(version.language);
    const { enclosure, startUpMs } = await this.sandboxes.enclose(version.language, toolchain);

    const buildOnce = async (): Promise<BuildOutcome> => {
      const source = { ...version, files: this.library.entries.files(version.id) };
      const resembles = gamesResembled(source.files);
      const kit = game.kits[version.language] ?? {};
      const kitFiles = await readKit(this.installation, game, kit);
      const cache = join(this.library.folder, 'builds');
      const isHosted = game.protocol.kind === 'per-action';
      try {
        const bot = await buildBot({
          source,
          kit,
          kitFiles,
          toolchain,
          enclosure,
          cache,
          isHosted,
        });
        return { kind: 'built', ...bot, startUpMs, resembles };
      } catch (error) {
        if (!(error instanceof BuildFailure)) throw error;
        return { kind: 'failed', reason: error.message, output: error.output, resembles };
      }
    };

    const key = JSON.stringify([game.id, version.hash, toolchain, enclosure]);
    let outcome = this.outcomes.get(key);
    if (!outcome) {
      outcome = this.cores.use(buildOnce);
      this.outcomes.set(key, outcome);
      // Our own failure, such as a full disk, may be gone by the next try.
      outcome.catch(() => this.outcomes.delete(key));
    }
    return outcome;
  }
}
