import { saveSubmissions } from '@main/features/entries/add-entries';
import type { PendingImport } from '@main/features/entries/pending-import';
import type { Services } from '@main/services';
import type { Handlers } from '../ipc';

export function importHandlers({ library, jobs }: Services, pending: PendingImport) {
  return {
    previewPaths: ({ paths }) => pending.addPaths(paths),
    previewCode: ({ code }) => pending.addCode(code),
    reviewSelection: (selection) => pending.review(selection),
    saveImport({ game, submissions }) {
      const added = saveSubmissions(
        library,
        library.games.get(game).id,
        pending.submissions(submissions),
      );
      pending.discard();
      jobs.announceChanged('entries');
      return added;
    },
    discardImport: () => pending.discard(),
  } satisfies Partial<Handlers>;
}
