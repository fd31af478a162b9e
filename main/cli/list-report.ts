import { gridFromText, gridWidth } from '@shared/maps/grid';
import type { EntryRecord } from '@shared/records/entries';
import type { MapRecord } from '@shared/records/maps';
import type { TournamentRecord } from '@shared/records/tournaments';
import { versionTag } from '@shared/records/version-labels';
import { listed } from '@shared/words';
import type { Library } from '@main/store/library';
import { table } from './output';

export function entryJson({ entries }: Library, entry: EntryRecord) {
  const { id, name, author, game, isHouse, isArchived, current } = entry;
  const versions = entries
    .versionsOf(id)
    .toReversed()
    .map(({ number, label, note, language, mainFile, hash, createdAt }) => {
      return { number, label, note, language, mainFile, hash, createdAt: isoTime(createdAt) };
    });
  return { id, name, author, game, isHouse, isArchived, currentVersion: current.number, versions };
}

export function entriesTable(entries: readonly EntryRecord[], names: ReadonlyMap<number, string>) {
  return table(
    ['Name', 'Author', 'Game', 'Language', 'Versions', 'Current', ''],
    entries.map(({ id, name, author, game, current, versionCount, isHouse, isArchived }) => [
      name,
      author,
      game,
      current.language,
      versionCount,
      versionTag(current),
      remarks({
        'house bot': isHouse,
        archived: isArchived,
        [`write ${names.get(id)}`]: names.get(id) !== name,
      }),
    ]),
  );
}

export function versionsTable({ entries }: Library, { id, current }: EntryRecord): string {
  return table(
    ['Version', '', 'Label', 'Added', 'Language', 'Note'],
    entries
      .versionsOf(id)
      .toReversed()
      .map(({ number, label, createdAt, language, note }) => [
        number,
        remarks({ current: number === current.number }),
        label,
        localTime(createdAt),
        language,
        note,
      ]),
  );
}

export function tournamentJson(tournament: TournamentRecord) {
  const { id, name, game, format, entrantCount, matchCount, champions, isArchived } = tournament;
  return {
    id,
    name,
    game,
    format,
    createdAt: isoTime(tournament.createdAt),
    entrantCount,
    matchCount,
    champions: champions.map((champion) => ({ name: champion.name, author: champion.author })),
    isArchived,
    isShowUnderWay: tournament.isShowUnderWay ?? false,
  };
}

export function tournamentsTable(tournaments: readonly TournamentRecord[]): string {
  return table(
    ['Id', 'Name', 'Game', 'Format', 'Created', 'Entrants', 'Matches', 'Champion', ''],
    tournaments.map((tournament) => [
      tournament.id,
      tournament.name,
      tournament.game,
      tournament.format,
      localTime(tournament.createdAt),
      tournament.entrantCount,
      tournament.matchCount,
      listed(tournament.champions.map(({ name }) => name)),
      remarks({ 'show under way': tournament.isShowUnderWay, archived: tournament.isArchived }),
    ]),
  );
}

export function mapJson({ id, name, game, text, isBuiltIn, isPlayable, isArchived }: MapRecord) {
  const rows = gridFromText(text);
  const size = { width: gridWidth(rows), height: rows.length };
  return { id, name, game, ...size, isBuiltIn, isPlayable, isArchived };
}

export function mapsTable(maps: readonly MapRecord[]): string {
  return table(
    ['Name', 'Game', 'Size', ''],
    maps
      .map(mapJson)
      .map(({ name, game, width, height, isBuiltIn, isPlayable, isArchived }) => [
        name,
        game,
        `${width} × ${height}`,
        remarks({ 'built in': isBuiltIn, draft: !isPlayable, archived: isArchived }),
      ]),
  );
}

function remarks(facts: Record<string, boolean | undefined>): string {
  return Object.keys(facts)
    .filter((fact) => facts[fact])
    .join(', ');
}

function isoTime(time: number): string {
  return new Date(time).toISOString();
}

/** "2026-03-14 19:30", which sorts as text. */
function localTime(time: number): string {
  const shifted = time - new Date(time).getTimezoneOffset() * 60_000;
  return isoTime(shifted).slice(0, 16).replace('T', ' ');
}
