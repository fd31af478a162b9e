import { itemAt } from '@shared/collections';
import { InputError } from '@shared/input-error';
import type { FinalsRequest } from '@shared/room/overview';
import { usualFormatOf } from '@shared/tournament/formats/format';
import type { Plan } from '@shared/tournament/plan';
import { planTournament } from '@main/features/tournaments/plan-tournament';
import { freshSeed } from './arena';
import type { Player } from './ladder';
import type { Night } from './night';

export function noFinalists(): InputError {
  return new InputError('Nobody has handed in a bot that works, so there can be no finals yet.');
}

/** A tournament of the ladder's players, best first, on the room's terms. */
export function drawFinals(night: Night, ladder: readonly Player[], request: FinalsRequest): Plan {
  const { services, game, record } = night;
  const { library } = services;
  const { withHouseBots = false, mostEntrants, ...options } = request;
  const people = ladder.filter(({ memberId }) => memberId !== null);
  if (people.length === 0 && !withHouseBots) throw noFinalists();

  const missing = Math.max(2, game.seats.min, people.length) - people.length;
  const fillers = ladder.filter(({ memberId }) => memberId === null).slice(0, missing);
  const field = ladder
    .filter((player) => withHouseBots || player.memberId !== null || fillers.includes(player))
    .slice(0, mostEntrants);
  const versions = library.entries.versions(field.map(({ versionId }) => versionId));
  const plan = planTournament(library, {
    ...options,
    name: record.name,
    format: options.format ?? usualFormatOf(game),
    bestOf: options.bestOf ?? 1,
    spreadSeeds: options.spreadSeeds ?? true,
    game: game.id,
    seed: freshSeed(game),
    settings: record.settings,
    timeLimitMs: record.timeLimitMs,
    mapVersionIds: record.mapVersionIds,
    entryIds: versions.map(({ entryId }) => entryId),
    versionIds: versions.map(({ id }) => id),
  });
  // A returning person's entry has a number after its name, which the room has never seen.
  const entrants = plan.entrants.map((one, seed) => ({ ...one, name: itemAt(field, seed).name }));
  return { ...plan, entrants };
}
