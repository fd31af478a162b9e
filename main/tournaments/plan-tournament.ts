import { findGame } from '@shared/games/registry';
import { InputError } from '@shared/input-error';
import type { TournamentRequest } from '@shared/ipc/requests';
import { limits } from '@shared/limits';
import { findFormat } from '@shared/tournament/formats/registry';
import type { Plan } from '@shared/tournament/plan';
import { builtInMaps } from '../maps/built-in-maps';
import { checkBelongsTo, checkSetup, settleTerms } from '../matches/terms';
import type { Library } from '../store/library';

/** Turns a request into a plan that can be played to its end, or says why it cannot be. */
export function planTournament(library: Library, request: TournamentRequest): Plan {
  const terms = settleTerms(request);
  const game = findGame(terms.game);
  const format = findFormat(request.format);
  const { entryIds, mapVersionIds } = request;
  checkEntryCount(entryIds.length);
  if (new Set(entryIds).size < entryIds.length) throw new InputError('An entry is listed twice.');
  const objection = format.objection(game, entryIds.length);
  if (objection) throw new InputError(objection);

  const entrants = entryIds.map((id) => {
    const entry = library.entries.get(id);
    checkBelongsTo(game, entry);
    return { id, name: entry.name, author: entry.author, versionId: entry.current.id };
  });
  const maps =
    mapVersionIds.length > 0
      ? mapVersionIds.map((id) => library.maps.version(id))
      : builtInMaps(library, game.id);
  const draw = format.draw(game, entryIds, request);
  const seats = draw.ties.reduce((most, { slots }) => Math.max(most, slots.length), 0);
  for (const map of maps.length > 0 ? maps : [null]) checkSetup(terms, seats, map);

  const pool = maps.map(({ name, versionId }) => ({ name, versionId }));
  return { ...terms, format: format.id, maps: pool, entrants, ...draw };
}

export function checkEntryCount(count: number): void {
  if (count >= 2 && count <= limits.tournamentEntries) return;
  throw new InputError(
    `A tournament takes 2 to ${limits.tournamentEntries} entries, not ${count}.`,
  );
}

export function createTournament(library: Library, request: TournamentRequest): number {
  return library.tournaments.create(request.name, planTournament(library, request));
}
