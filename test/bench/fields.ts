import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { range } from '@shared/collections';
import type { EntryRecord } from '@shared/records/entries';
import { createTournament } from '@main/features/tournaments/plan-tournament';
import type { Library } from '@main/store/library';

const content = readFileSync(join(import.meta.dirname, 'bots/sprinter.c'));
const source = { language: 'c', mainFile: 'a.c', files: [{ path: 'a.c', content }] } as const;

/** Entries that have passed their trials. They share one source, so it is built once. */
export function addField(library: Library, game: string, count: number): EntryRecord[] {
  return library.transaction(() =>
    range(count).map((n) => {
      const { entry } = library.entries.save(
        { game, author: `Team ${n}`, name: `Bot ${n}` },
        source,
      );
      library.trials.approve([entry.current.id]);
      library.trials.save(entry.current.id, null);
      return entry;
    }),
  );
}

export function addTournament(
  library: Library,
  format: string,
  field: EntryRecord[],
  options = {},
): number {
  return createTournament(library, {
    ...options,
    name: `${format} of ${field.length}`,
    game: field[0].game,
    format,
    bestOf: 1,
    entryIds: field.map(({ id }) => id),
    mapVersionIds: [],
    seed: '1',
    settings: {},
    timeLimitMs: null,
  });
}
