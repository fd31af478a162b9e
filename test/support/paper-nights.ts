import type { EntryRecord } from '@shared/records/entries';
import { createTournament } from '@main/features/tournaments/plan-tournament';
import { recordOutcome } from '@main/features/tournaments/record-outcome';
import type { Library } from '@main/store/library';
import { PaperTournament, topSeedWins } from './paper-tournament';

const files = [{ path: 'bot.js', content: Buffer.from(`console.log('PASS');`) }];

/** An entry that has passed its trial, so that nothing is started for it. */
export function addPaperEntry(library: Library, author: string, name: string, game = 'scriptbot') {
  const source = { language: 'javascript', mainFile: 'bot.js', files } as const;
  const { entry } = library.entries.save({ game, author, name }, source);
  library.trials.save(entry.current.id, null);
  return entry;
}

/** A knockout that is saved with no replays. The earlier an entry is listed, the better it does. */
export function addPaperNight(
  library: Library,
  name: string,
  field: readonly EntryRecord[],
  matchCount = Infinity,
): number {
  return library.transaction(() => {
    const id = createTournament(library, {
      name,
      game: field[0]!.game,
      format: 'single',
      bestOf: 1,
      entryIds: field.map((entry) => entry.id),
      mapVersionIds: [],
      seed: '1',
      settings: {},
      timeLimitMs: null,
    });
    const paper = new PaperTournament(library.tournaments.get(id).plan);
    library.tournaments.append(id, paper.play(topSeedWins, matchCount).log);
    recordOutcome(library, id, paper.bracket);
    return id;
  });
}
