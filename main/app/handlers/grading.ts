import { safeFileStem } from '@shared/exports/kinds';
import type { PendingImport } from '@main/features/entries/pending-import';
import { alikeSources } from '@main/features/grading/alike-sources';
import { changeGrading } from '@main/features/grading/change-grading';
import { createGrading } from '@main/features/grading/create-grading';
import { previewClassList } from '@main/features/grading/read-class-list';
import { readClass, readLaterHandIns } from '@main/features/grading/read-hand-ins';
import { addLateGroups, redoGroup } from '@main/features/grading/redo';
import { gradingReport, marksCsv } from '@main/features/grading/report';
import { runGrading } from '@main/features/grading/run-grading';
import { writeAtomically } from '@main/files/write-atomically';
import type { Services } from '@main/services';
import { pickSavePath } from '../dialogs';
import type { Handlers } from '../ipc';

export function gradingHandlers(services: Services, pending: PendingImport) {
  const { library, jobs } = services;
  return {
    listGradings: () => library.gradings.list(),
    previewHandIns: ({ id, path }) =>
      pending.add((options) =>
        id === null
          ? readClass(path, options)
          : readLaterHandIns(library.gradings.get(id).groups, path, options),
      ),
    createGrading: ({ submissions, ...request }) =>
      createGrading(services, request, pending.proposals(submissions)),
    previewClassList: async ({ choice, handIns }) =>
      previewClassList(choice, typeof handIns === 'string' ? await readClass(handIns) : handIns),
    getGrading: ({ id }) => gradingReport(services, id),
    runGrading: ({ id }) => runGrading(services, id),
    async changeGrading({ id, change }) {
      await changeGrading(services, id, change);
      jobs.announceChanged('gradings');
    },
    async redoGroup({ id, groupId, submission }) {
      const [files = null] = pending.proposals(submission ? [submission] : []);
      await redoGroup(library, id, groupId, files);
      jobs.announceChanged('entries', 'tournaments', 'gradings');
    },
    async addLateGroups({ id, submissions }) {
      await addLateGroups(library, id, pending.proposals(submissions));
      jobs.announceChanged('entries', 'gradings');
    },
    async archiveGrading({ id, isArchived }) {
      await jobs.cancel({ kind: 'grading', id });
      library.gradings.setArchived(id, isArchived);
      jobs.announceChanged('gradings');
    },
    listAlikeSources: ({ id }) => alikeSources(services, id),
    async exportMarks({ id }) {
      const name = safeFileStem(library.gradings.get(id).name, 'Grading');
      const filters = [{ name: 'CSV', extensions: ['csv'] }];
      const path = await pickSavePath('Export the marks', `${name} marks.csv`, filters);
      if (path !== null) await writeAtomically(path, marksCsv(gradingReport(services, id)));
      return path;
    },
  } satisfies Partial<Handlers>;
}
