import { InputError } from '@shared/input-error';
import type { Input } from '@shared/ipc/contract';
import type { Prospect } from '@shared/ipc/people';
import type { ImportReport } from '@shared/records/entries';
import { itemAt } from '@shared/collections';
import { numberRepeats } from '@shared/words';
import type { Library } from '@main/store/library';
import { readBot, type Submission } from './read-bot';

/** Reads what it can. A path that is not a bot costs only itself. */
export async function readBots(paths: readonly string[], read = readBot) {
  const submissions: Submission[] = [];
  const refused: string[] = [];
  for (const path of paths) {
    try {
      submissions.push(await read(path));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      refused.push(error.message);
    }
  }
  return { submissions: withDistinctNames(submissions), refused };
}

/** Bots handed in together are different bots, even when their files share a name. */
export function withDistinctNames(submissions: readonly Submission[]): Submission[] {
  // A stored version claims no name, so that new files can be a version of the same entry.
  const names = numberRepeats(submissions.map(({ name, stored }) => (stored ? '' : name)));
  // A house bot is one entry, however often it is named.
  return submissions.map((submission, index) =>
    submission.isHouse || submission.stored
      ? submission
      : { ...submission, name: itemAt(names, index) },
  );
}

export function saveSubmission(library: Library, game: string, submission: Submission) {
  return itemAt(saveSubmissions(library, game, [submission]), 0);
}

export function saveSubmissions(
  library: Library,
  game: string,
  submissions: readonly Submission[],
): ImportReport['added'] {
  return library.entries.saveAll(submissions.map((submission) => ({ ...submission, game })));
}

/** What `saveSubmissions` would do with bots of these names and files. */
export function foreseeImport(
  { credits, entries }: Library,
  { game, bots }: Input<'foreseeImport'>,
): Prospect[] {
  return credits.destinationsOf(bots.map((bot) => ({ ...bot, game }))).map((destination, index) => {
    const [{ entryId }, { hash }] = [destination, itemAt(bots, index)];
    const same = entryId === null || hash === null ? null : entries.versionWith(entryId, hash);
    return { ...destination, sameAs: same ?? null };
  });
}
