import { itemAt } from '@shared/collections';
import { plainText } from '@shared/exports/text';
import type { Game } from '@shared/games/game';
import type { VersionRecord } from '@shared/records/entries';
import { saveSubmissions } from '@main/features/entries/add-entries';
import type { Submission } from '@main/features/entries/read-bot';
import type { Library } from '@main/store/library';
import { say } from './output';

/** Gives the versions that have the named files, and says where the library knows them otherwise. */
export function saveNamedBots(
  library: Library,
  game: Game,
  submissions: readonly Submission[],
): VersionRecord[] {
  return saveSubmissions(library, game.id, submissions).map(({ entry, version, change }, index) => {
    const { name } = itemAt(submissions, index);
    if (name !== entry.name) say(plainText(`${name} is called ${entry.name} in the library.`));
    if (change === 'older-version') {
      say(
        `${plainText(entry.name)}: These files are the same as version ${version.number}, which plays. ` +
          `Version ${entry.current.number} is still the newest.`,
      );
    }
    return version;
  });
}
