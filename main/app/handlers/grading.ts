import { safeFileStem } from '@shared/exports/kinds';
import { alikeSources } from '@main/features/grading/alike-sources';
import { changeGrading, redoGroup } from '@main/features/grading/change-grading';
import { createGrading } from '@main/features/grading/create-grading';
import { gradingReport, marksCsv } from '@main/features/grading/report';
import { runGrading } from '@main/features/grading/run-grading';
import { writeAtomically } from '@main/files/write-atomically';
import type { Services } from '@main/services';
import { isLocked } from '@main/store/locks';
import { announceChanged, announceChangedSoon } from '../announcements';
import { pickSavePath } from '../dialogs';
import type { Handlers } from '../ipc';
import { type Jobs, tournamentJob } from '../jobs';

const gradingJob = (id: number) => `grading:${id}`;

/** The tournament is run as any other is, so that its own screen can follow and pause it. */
export function gradingHandlers(
  services: Services,
  jobs: Jobs,
  runTournament: Handlers['runTournament'],
) {
  const { library } = services;
  return {
    listGradings: () => library.gradings.list(),
    async createGrading({ jobId, ...request }) {
      const id = await jobs.run(jobId, (signal) => createGrading(services, request, signal));
      announceChanged('entries', 'gradings');
      return id;
    },
    getGrading: ({ id }) => gradingReport(services, id),
    async runGrading({ id }) {
      const onSaved = () => announceChangedSoon('gradings', 'matches');
      await jobs.run(gradingJob(id), (signal) =>
        runGrading(services, id, {
          signal,
          onSaved,
          async playTournament(tournamentId) {
            signal.addEventListener('abort', () => void jobs.cancel(tournamentJob(tournamentId)));
            await runTournament({ id: tournamentId });
          },
        }),
      );
      announceChanged('gradings');
    },
    stopGrading: ({ id }) => jobs.cancel(gradingJob(id)),
    gradingRunner({ id }) {
      if (jobs.keys().includes(gradingJob(id))) return 'here';
      return isLocked(library.folder, 'grading', id) ? 'elsewhere' : 'nobody';
    },
    async changeGrading({ id, change }) {
      await changeGrading(services, id, change);
      announceChanged('gradings');
    },
    async redoGroup({ id, ...redo }) {
      await redoGroup(services, id, redo);
      announceChanged('entries', 'tournaments', 'gradings');
    },
    async archiveGrading({ id, isArchived }) {
      await jobs.cancel(gradingJob(id));
      library.gradings.setArchived(id, isArchived);
      announceChanged('gradings');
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
