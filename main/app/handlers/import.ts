import { saveSubmissions } from '@main/features/entries/add-entries';
import type { PendingImport } from '@main/features/entries/pending-import';
import { noteImport } from '@main/features/entries/refusals';
import type { Services } from '@main/services';
import type { Handlers } from '../ipc';

export function importHandlers({ library, jobs }: Services, pending: PendingImport) {
  return {
    previewPaths: ({ paths }) => pending.addPaths(paths),
    previewCode: ({ code }) => pending.addCode(code),
    reviewSelection: (selection) => pending.review(selection),
    saveImport({ game, submissions, refused }) {
      const { id } = library.games.get(game);
      const bots = pending.submissions(submissions);
      const added = library.transaction(() => {
        noteImport(library, id, submissions, refused);
        return saveSubmissions(library, id, bots);
      });
      pending.discard();
      jobs.announceChanged('entries');
      return added;
    },
    discardImport: () => pending.discard(),
  } satisfies Partial<Handlers>;
}
