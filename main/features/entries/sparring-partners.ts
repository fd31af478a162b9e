import { join } from 'node:path';
import { itemAt } from '@shared/collections';
import type { Game } from '@shared/games/game';
import type { Builder } from '@main/play/builder';
import type { PlayServices } from '@main/play/play-services';
import type { MatchJob } from '@main/runner/engine/match-job';
import { Library } from '@main/store/library';
import { addHouseBots } from './house-bots';

/** House bots in a library of their own, so that they never join the entries unasked. */
export class SparringPartners {
  private own: { library: Library; builder: Builder } | undefined;

  constructor(private readonly services: PlayServices) {}

  /** The game's first house bot, for this many seats. */
  async for(game: Game, length: number): Promise<MatchJob['bots']> {
    if (length === 0) return [];
    const { library, builder } = (this.own ??= this.open());
    const houseBots = addHouseBots({ ...this.services, library }, game.id);
    const { name, author, current } = itemAt(houseBots, 0);
    const build = await builder.build(game, current);
    const { language, hash } = current;
    return Array.from({ length }, () => ({ name, author, language, hash, build }));
  }

  close(): void {
    this.own?.library.close();
  }

  private open() {
    const library = new Library(join(this.services.library.folder, 'sparring'));
    return { library, builder: this.services.builder.forLibrary(library) };
  }
}
