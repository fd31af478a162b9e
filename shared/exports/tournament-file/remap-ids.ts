import type { Edit } from '../../tournament/edits/edit';
import type { PlanAndLog } from '../../tournament/followed-tournament';
import type { LogEntry } from '../../tournament/log';
import type { Entrant } from '../../tournament/plan';

export type IdKind = 'entry' | 'version' | 'map' | 'match';
type Rename = (kind: IdKind, id: number) => number;

/** Replaces every id that belongs to a library. All other keys mean the same anywhere. */
export function remapIds({ plan, log }: PlanAndLog, rename: Rename): PlanAndLog {
  return {
    plan: {
      ...plan,
      maps: plan.maps.map((map) => ({ ...map, versionId: rename('map', map.versionId) })),
      entrants: plan.entrants.map((entrant) => remapEntrant(entrant, rename)),
    },
    log: log.map((entry) => remapEntry(entry, rename)),
  };
}

/** Everything in the library that a tournament refers to, even where that was later undone. */
export function idsIn(tournament: PlanAndLog): Record<IdKind, Set<number>> {
  const none = () => new Set<number>();
  const ids = { entry: none(), version: none(), map: none(), match: none() };
  remapIds(tournament, (kind, id) => {
    ids[kind].add(id);
    return id;
  });
  return ids;
}

/** The versions of its pack that a tournament names, even in a change that was undone. */
export function packHashesIn({ plan, log }: PlanAndLog): string[] {
  const mended = log.flatMap((entry) =>
    entry.type === 'edit' && entry.edit.kind === 'pack' ? entry.edit.packHash : [],
  );
  return [...new Set([...(plan.game.pack ? [plan.game.pack.hash] : []), ...mended])];
}

function remapEntrant(entrant: Entrant, rename: Rename): Entrant {
  const settled = Object.entries(entrant.settled ?? {}).map(
    ([meeting, played]) =>
      [meeting, { ...played, versionId: rename('version', played.versionId) }] as const,
  );
  return {
    ...entrant,
    entryId: rename('entry', entrant.entryId),
    versionId: rename('version', entrant.versionId),
    ...(entrant.settled && { settled: Object.fromEntries(settled) }),
  };
}

function remapEntry(entry: LogEntry, rename: Rename): LogEntry {
  switch (entry.type) {
    case 'fixtures': {
      const fixtures = entry.fixtures.map((fixture) => ({
        ...fixture,
        mapVersionId: fixture.mapVersionId === null ? null : rename('map', fixture.mapVersionId),
      }));
      return { ...entry, fixtures };
    }
    case 'result':
      return { ...entry, matchId: rename('match', entry.matchId) };
    case 'edit':
      return { ...entry, edit: remapEdit(entry.edit, rename) };
    default:
      return entry;
  }
}

function remapEdit(edit: Edit, rename: Rename): Edit {
  if (edit.kind === 'latecomer') return { ...edit, entrant: remapEntrant(edit.entrant, rename) };
  if (edit.kind === 'swap') return { ...edit, versionId: rename('version', edit.versionId) };
  return edit;
}
