import { itemAt } from '@shared/collections';
import { demoNightName } from '@shared/records/tournaments';
import { addHouseBots } from '@main/features/entries/house-bots';
import type { PlayServices } from '@main/play/play-services';
import { createTournament } from './plan-tournament';

/** A tournament of house bots, which needs nothing installed. Returns its id. */
export function createDemoNight(services: PlayServices, seed: string | null = null): number {
  const game = itemAt(services.library.games.list(), 0).id;
  return services.library.transaction(() =>
    createTournament(services.library, {
      name: demoNightName,
      game,
      format: 'heats',
      bestOf: 1,
      // With one going on, eight bots would make four heats of two.
      advance: 2,
      entryIds: addHouseBots(services, game).map(({ id }) => id),
      mapVersionIds: [],
      seed,
      settings: {},
      timeLimitMs: null,
    }),
  );
}
