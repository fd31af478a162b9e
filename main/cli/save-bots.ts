import { itemAt } from '@shared/collections';
import { plainText } from '@shared/plain-text';
import type { Game } from '@shared/games/game';
import type { VersionRecord } from '@shared/records/entries';
import { describeVersion } from '@shared/records/version-labels';
import { capitalised } from '@shared/words';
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
  const handedIn = submissions.filter(({ stored }) => !stored);
  const saves = saveSubmissions(library, game.id, handedIn);
  return submissions.map((submission) => {
    const { name, stored } = submission;
    if (stored) return stored;
    const { entry, version, change } = itemAt(saves, handedIn.indexOf(submission));
    if (name !== entry.name) say(plainText(`${name} is called ${entry.name} in the library.`));
    if (change === 'older-version') {
      say(
        `${plainText(entry.name)}: These files are the same as ${describeVersion(version)}, which plays. ` +
          `${capitalised(describeVersion(entry.current))} is still current.`,
      );
    }
    return version;
  });
}
