import { join } from 'node:path';
import { itemAt } from '@shared/collections';
import type { Game } from '@shared/games/game';
import type { MatchJob } from '../engine/match-job';
import { addHouseBots } from '../entries/house-bots';
import { Builder } from '../runtimes/builder';
import type { Services } from '../services';
import { Library } from '../store/library';

/** House bots for trials, in a library of their own so that they never join the entries unasked. */
export class SparringPartners {
  private own: { library: Library; builder: Builder } | undefined;

  constructor(private readonly services: Services) {}

  /** As many as a match needs, besides the bot on trial. */
  async for(game: Game): Promise<MatchJob['bots']> {
    const length = game.seats.min - 1;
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
    const { installation, toolchains, sandboxes, cores } = this.services;
    const library = new Library(join(this.services.library.folder, 'sparring'));
    return { library, builder: new Builder(installation, library, toolchains, sandboxes, cores) };
  }
}
