import { valueFor } from '@shared/collections';
import type { Game } from '@shared/games/game';
import { InputError } from '@shared/input-error';
import { plainText } from '@shared/plain-text';
import { formatOptionsSchema } from '@shared/tournament/formats/format';
import type { TournamentRequest } from '@shared/ipc/requests';
import type { EntryRecord } from '@shared/records/entries';
import type { Bracket } from '@shared/tournament/bracket';
import { drawPlan } from '@shared/tournament/draw-plan';
import { objectionToKeptMaps } from '@shared/tournament/edits/layout-edits';
import { mendedPackHash } from '@shared/tournament/edits/standing-edits';
import { fitToMaps } from '@shared/tournament/fit-to-maps';
import { findFormat } from '@shared/tournament/formats/registry';
import type { Entrant, Plan } from '@shared/tournament/plan';
import { mapsOf } from '@shared/tournament/round-maps';
import { mapPool } from '@main/play/built-in-maps';
import { onVersion } from '@main/play/mended-terms';
import { checkBelongsTo, checkSetup, settleTerms } from '@main/play/terms';
import type { Library } from '@main/store/library';

/** Turns a request into a plan that can be played to its end, or says why it cannot be. */
export function planTournament(
  library: Library,
  request: TournamentRequest,
  mostTies?: number,
  version?: Game,
): Plan {
  const terms = settleTerms(library, request, version);
  const { game } = terms;
  const { format, entryIds, mapVersionIds, edits = [] } = request;
  const repeated = entryIds.find((id, index) => entryIds.indexOf(id) < index);
  if (repeated !== undefined)
    throw new InputError(
      `${plainText(library.entries.get(repeated).name)} is listed twice. An entry plays only once in a tournament.`,
    );

  const chosen = new Map(
    library.entries.versions(request.versionIds ?? []).map(({ entryId, id }) => [entryId, id]),
  );
  const entries = library.entries
    .getAll(entryIds)
    .map((entry) => entrantFrom(library, game, entry, chosen.get(entry.id)));
  const { options, pool } = fitToMaps({
    game,
    format: findFormat(format),
    options: formatOptionsSchema.parse(request),
    entryCount: entries.length,
    pool: mapPool(library, game.id, mapVersionIds),
    isPoolChosen: mapVersionIds.length > 0,
  });
  const maps = pool.map(({ name, versionId }) => ({ name, versionId }));
  const plan = drawPlan({ ...terms, format, options, maps, entries }, edits, mostTies);
  checkSeating(library, plan);
  return plan;
}

export function entrantFrom(
  library: Library,
  game: Game,
  entry: EntryRecord,
  versionId = entry.current.id,
): Omit<Entrant, 'id'> {
  checkBelongsTo(library, game, entry);
  return { entryId: entry.id, name: entry.name, author: entry.author, versionId };
}

/** Every round needs a map. Each map, and the settings, must suit the fullest tie played on it. */
export function checkSeating(library: Library, plan: Plan): void {
  const objection = objectionToKeptMaps(plan);
  if (objection) throw new InputError(objection);

  const seatsByRound = new Map(plan.rounds.map(({ id, undrawnTies }) => [id, undrawnTies ? 2 : 0]));
  for (const { round, slots } of plan.ties)
    seatsByRound.set(round, Math.max(valueFor(seatsByRound, round), slots.length));

  const checked = new Set<string>();
  for (const round of plan.rounds) {
    const seats = valueFor(seatsByRound, round.id);
    for (const map of plan.maps.length > 0 ? mapsOf(plan, round) : [null]) {
      const key = `${seats} ${map?.versionId}`;
      if (!checked.has(key))
        checkSetup(library, plan, seats, map && library.maps.version(map.versionId));
      checked.add(key);
    }
  }
}

/** `version` is for a pack that is not to be played as the library has it now. */
export function createTournament(
  library: Library,
  request: TournamentRequest,
  version?: Game,
): number {
  const plan = planTournament(library, request, undefined, version);
  return library.tournaments.create(request.name, plan);
}

/** The plan that the next match follows, on a mended pack if the tournament has gone over to one. */
export function planInPlay({ games }: Library, { plan, edits }: Bracket): Plan {
  const hash = mendedPackHash(edits);
  return hash === undefined ? plan : onVersion(plan, games.version(hash));
}
