import { isDeepStrictEqual } from 'node:util';
import { valueFor } from '@shared/collections';
import type { Manifest } from '@shared/exports/tournament-file/manifest';
import { remapIds } from '@shared/exports/tournament-file/remap-ids';
import { stored } from '@shared/games/game';
import type { TournamentImport } from '@shared/ipc/exports';
import { Bracket } from '@shared/tournament/bracket';
import { fixtureKeyOf } from '@shared/tournament/fixture-key';
import type { PlanAndLog } from '@shared/tournament/followed-tournament';
import { checkSeating, planInPlay } from '@main/features/tournaments/plan-tournament';
import { recordOutcome } from '@main/features/tournaments/record-outcome';
import { withUserPath } from '@main/files/file-errors';
import type { Library } from '@main/store/library';
import { Adoption, namesFor } from './adoption';
import type { Transfer } from './transfer';
import { type UnpackedTournament, unpackTournament } from './unpack-tournament';

/** Opens a `.ringside` file: all of it is added to the library, or none of it. */
export function importTournamentFile(
  library: Library,
  path: string,
  transfer: Transfer = {},
): Promise<TournamentImport> {
  return withUserPath(path, async () => {
    const file = await unpackTournament(path, transfer);
    transfer.signal?.throwIfAborted();
    return library.transaction(
      () => findHeld(library.withHidden, file.manifest) ?? save(library, file),
    );
  });
}

/** The same tournament, where the library has it at least as far on as the file does. */
function findHeld(
  { tournaments }: Pick<Library, 'tournaments'>,
  manifest: Manifest,
): TournamentImport | null {
  const held = tournaments.list().find(({ id, createdAt }) => {
    if (createdAt !== manifest.createdAt) return false;
    const { plan, log } = tournaments.get(id);
    const soFar = { plan, log: log.slice(0, manifest.log.length) };
    return isDeepStrictEqual(withoutLabels(soFar), withoutLabels(manifest));
  });
  return held ? { id: held.id, name: held.name, isNew: false, renamed: [] } : null;
}

const labelKeys = new Set(['name', 'author', 'summary']);

/** Ids differ between libraries, and names may have been corrected since the file was saved. */
function withoutLabels(tournament: PlanAndLog): unknown {
  const { plan, log } = remapIds(tournament, () => 0);
  const json = JSON.stringify({ plan: stored(plan), log });
  return JSON.parse(json, (key, value: unknown) => (labelKeys.has(key) ? undefined : value));
}

function save(library: Library, { manifest, packs, sources, matches }: UnpackedTournament) {
  const { tournaments } = library;
  for (const pack of packs) library.games.keep(pack);
  const adoption = new Adoption(library, manifest.plan.game.id);
  for (const entry of manifest.entries) adoption.adoptEntry(entry, sources);
  for (const map of manifest.maps) adoption.adoptMap(map);

  const name = freeName(library, manifest.name);
  const { plan } = remapIds({ plan: manifest.plan, log: [] }, adoption.idFor);
  const id = tournaments.create(name, plan, manifest.createdAt);
  for (const entry of manifest.log) {
    if (entry.type !== 'result') continue;
    const fixture = { tournamentId: id, key: fixtureKeyOf(entry) };
    adoption.adoptMatch(entry.matchId, valueFor(matches, entry.matchId), fixture);
  }

  const { log } = remapIds(manifest, adoption.idFor);
  const bracket = new Bracket(plan, log);
  checkSeating(library, planInPlay(library, bracket));
  tournaments.append(id, log);
  recordOutcome(library, id, bracket);
  return { id, name, isNew: true, renamed: adoption.renamed };
}

function freeName({ tournaments }: Library, wanted: string): string {
  const taken = new Set(tournaments.list().map(({ name }) => name));
  const names = namesFor(wanted);
  for (;;) {
    const { value } = names.next();
    if (!taken.has(value)) return value;
  }
}
