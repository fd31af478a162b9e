import type { Services } from '@main/services';
import { announceChanged, currentActivity } from '../announcements';
import { setBackdrop } from '../backdrop';
import { pickPaths } from '../dialogs';
import type { Handlers } from '../ipc';
import type { Jobs } from '../jobs';
import { takeOpenedFiles } from '../opened-files';
import { backupHandlers } from './backups';
import { debuggingHandlers } from './debugging';
import { entryHandlers } from './entries';
import { exportHandlers } from './exports';
import { gradingHandlers } from './grading';
import { importHandlers } from './import';
import { labHandlers } from './lab';
import { mapJudgingHandlers } from './map-judging';
import { mapHandlers } from './maps';
import { matchHandlers } from './matches';
import { pastResultHandlers } from './past-results';
import { reviewHandlers } from './review';
import { showHandlers } from './show';
import { tournamentHandlers } from './tournaments';

export function createHandlers(services: Services, jobs: Jobs): Handlers {
  const { installation, library, cores, toolchains, sandboxes } = services;
  const tournaments = tournamentHandlers(services, jobs);
  return {
    pickPaths: ({ kind }) => pickPaths(kind),
    takeOpenedFiles,
    setBackdrop: ({ colour }) => setBackdrop(colour),
    about: () => ({
      version: installation.version,
      dataFolder: library.folder,
      cores: cores.count,
    }),
    activity: () => currentActivity(services, jobs),
    cancelJob: ({ jobId }) => jobs.cancel(jobId),

    listRuntimes({ searchAgain }) {
      if (searchAgain) {
        toolchains.forget();
        sandboxes.forget();
        announceChanged('runtimes');
      }
      return toolchains.describeAll();
    },
    async chooseRuntime({ language, path }) {
      await toolchains.choose(language, path);
      library.trials.forgetFailures();
      announceChanged('runtimes');
    },

    ...backupHandlers(services),
    ...entryHandlers(services),
    ...reviewHandlers(services),
    ...importHandlers(services),
    ...exportHandlers(services, jobs),
    ...labHandlers(services, jobs),
    ...mapHandlers(services),
    ...mapJudgingHandlers(services, jobs),
    ...pastResultHandlers(services),
    ...matchHandlers(services, jobs),
    ...debuggingHandlers(services, jobs),
    ...tournaments,
    ...gradingHandlers(services, jobs, (input) => tournaments.runTournament(input)),
    ...showHandlers(services, jobs, (input) => tournaments.runTournament(input)),
  };
}
