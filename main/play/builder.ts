import { gamesResembled, kitOf, kitOwnerOf } from '@shared/games/game-tools';
import { kilobyte } from '@shared/limits';
import { join } from 'node:path';
import type { Game, Pack } from '@shared/games/game';
import type { Kit } from '@shared/games/kit';
import type { VersionRecord } from '@shared/records/entries';
import { type BotSource, hashOf } from '@main/files/bot-source';
import { decodeText } from '@main/files/decode-text';
import { gameResource, type Installation } from '@main/files/installation';
import { readFolder } from '@main/files/read-folder';
import { buildBot, type BuildOutcome } from '@main/runner/build/build-bot';
import { buildJar, isJarName } from '@main/runner/build/build-jar';
import type { Sandboxes } from '@main/runner/build/sandboxes';
import type { Cores } from '@main/runner/cores';
import { BuildFailure } from '@main/runner/languages/runtime';
import type { Toolchains } from '@main/runner/languages/toolchains';
import type { Library } from '@main/store/library';

const bytesReadForHint = 256 * kilobyte;

export async function readKit(installation: Installation, game: Game, { folder }: Kit) {
  return folder ? readFolder(gameResource(installation, kitOwnerOf(game), 'kits', folder)) : [];
}

/** Gets versions from the library ready to play, each of them once. */
export class Builder {
  private readonly outcomes = new Map<string, Promise<BuildOutcome>>();
  /** By the pack's hash, so that a large referee is not read again for each match. */
  private readonly referees = new Map<string, Pick<VersionRecord, 'language' | 'hash'>>();

  constructor(
    private readonly installation: Installation,
    private readonly library: Library,
    private readonly toolchains: Toolchains,
    private readonly sandboxes: Sandboxes,
    private readonly cores: Cores,
  ) {}

  build(game: Game, version: VersionRecord): Promise<BuildOutcome> {
    return this.buildFrom(game, version, () => this.library.entries.source(version.id));
  }

  /** For files that are not saved. If they become a version, they are not built again. */
  buildFiles(game: Game, source: BotSource): Promise<BuildOutcome> {
    return this.buildFrom(game, { language: source.language, hash: hashOf(source) }, () => source);
  }

  async buildReferee(game: Game, { hash }: Pack): Promise<BuildOutcome> {
    const read = () => this.library.games.refereeOf(game);
    const version = this.referees.get(hash) ?? { language: read().language, hash };
    this.referees.set(hash, version);
    return this.buildFrom(game, version, read);
  }

  private async buildFrom(
    game: Game,
    version: Pick<VersionRecord, 'language' | 'hash'>,
    read: () => BotSource,
  ): Promise<BuildOutcome> {
    const toolchain = await this.toolchains.require(version.language);
    const { enclosure, startUpMs } = await this.sandboxes.enclose(version.language, toolchain);

    const buildOnce = async (): Promise<BuildOutcome> => {
      const source = read();
      const resembles = gamesResembled(
        source.files.map(({ content }) => decodeText(content.subarray(0, bytesReadForHint))),
      );
      const kit = kitOf(game, version.language);
      const kitFiles = await readKit(this.installation, game, kit);
      const cache = join(this.library.folder, 'builds');
      const isHosted = game.protocol.kind === 'per-action';
      try {
        const recipe = { source, kit, kitFiles, toolchain, enclosure, cache, isHosted };
        const bot = await (isJarName(source.mainFile)
          ? buildJar(recipe, game.seats.max)
          : buildBot(recipe));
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
