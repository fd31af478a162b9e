import type { Game } from '@shared/games/game';
import type { VersionChange } from '@shared/records/entries';
import { followHouseBots } from '@main/features/entries/house-bots';
import type { PackSource } from '@main/files/pack-source';
import type { GameShelves } from '@main/play/game-files';

export interface AddedPack {
  readonly game: Game;
  readonly change: Exclude<VersionChange, 'new-entry'> | 'new-game';
}

/** Makes this version the one that plays from now on. Earlier matches and tournaments keep theirs. */
export function addPack(shelves: GameShelves, source: PackSource): AddedPack {
  const { library } = shelves;
  return library.transaction(() => {
    const earlier = library.games.pack(source.game.id);
    const game = library.games.add(source);
    followHouseBots(shelves, game);
    if (!earlier || earlier.isHidden) return { game, change: 'new-game' };
    return { game, change: earlier.hash === game.pack?.hash ? 'unchanged' : 'new-version' };
  });
}
