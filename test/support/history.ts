import { range } from '@shared/collections';
import type { MatchFilter } from '@shared/ipc/matches';
import type { EntryRecord } from '@shared/records/entries';
import { Random } from '@shared/random';
import { builtInMaps } from '@main/play/built-in-maps';
import type { Library } from '@main/store/library';

/**
 * Fills a library with made-up ladder matches. One bot plays in nearly all, as it would in the lab, unless
 * a field of Scriptbot entries is given: they then meet each other as often as they meet that bot.
 */
export function inventHistory(library: Library, count: number, field?: EntryRecord[]) {
  const random = Random.forPurpose('1', 'history');
  const source = {
    language: 'c',
    mainFile: 'a.c',
    files: [{ path: 'a.c', content: Buffer.from('a') }],
  } as const;
  const worlds = ['scriptbot', 'battleai'].map((game) => ({
    game,
    maps: builtInMaps(library, game),
    entries:
      field?.[0].game === game
        ? field
        : range(6).map(
            (number) =>
              library.entries.save({ game, author: '', name: `Bot ${number}` }, source).entry,
          ),
  }));
  const matches = library.transaction(() =>
    range(count).map(() => {
      const { game, maps, entries } = worlds[random.below(10) === 0 ? 1 : 0];
      const map = maps[random.below(2) * random.below(maps.length)];
      const ranks = [
        [1, 2],
        [2, 1],
        [1, 1],
      ][random.below(3)];
      const anyone = () => entries[random.below(entries.length)];
      const seats = [field && random.below(2) === 0 ? anyone() : entries[0], anyone()].map(
        (entry, seat) => ({
          entry,
          rank: ranks[seat],
          warning: [null, 'invalid', 'timeout'][random.below(3)],
        }),
      );
      const players = seats.map(({ entry: { name }, rank, warning }) => ({
        name,
        rank,
        score: 0,
        status: 'ok' as const,
        stats: { hp: 0, damageDealt: 0, damageTaken: 0 },
        ...(warning && { warnings: { [warning]: 2 } }),
      }));
      const id = library.matches.save({
        versionIds: seats.map(({ entry }) => entry.current.id),
        mapVersionId: map.versionId,
        result: { game, seed: '1', turns: 1, players },
        packedReplay: new Uint8Array(),
        purpose: 'ladder',
      });
      return { id, game, mapId: map.id, seats };
    }),
  );
  const anyOf = <Key extends string, Value>(key: Key, values: Value[]) =>
    [undefined, ...values].map((value) => ({ [key]: value }));
  const [main, other] = worlds;
  const filters = [
    anyOf('game', [main.game]),
    anyOf('entryId', [main.entries[0].id, main.entries[1].id, other.entries[0].id]),
    anyOf('mapId', [main.maps[0].id, other.maps[0].id]),
    anyOf('outcome', ['won', 'drawn', 'lost']),
    anyOf('warning', ['*', 'timeout', 'crash']),
  ].reduce((all, choices) =>
    all.flatMap((filter) => choices.map((choice) => ({ ...filter, ...choice }))),
  );
  return { matches, filters: filters as MatchFilter[] };
}
