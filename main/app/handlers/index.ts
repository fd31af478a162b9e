import { Menu } from 'electron';
import { PendingImport } from '@main/features/entries/pending-import';
import { PackFollower } from '@main/features/games/pack-follower';
import { SourceFollower } from '@main/features/lab/source-follower';
import { revealedActivity } from '@main/features/show/revealed-activity';
import { keepLooking } from '@main/play/saves';
import type { Services } from '@main/services';
import { setBackdrop } from '../backdrop';
import { pickPaths } from '../dialogs';
import type { Handlers } from '../ipc';
import { showManual } from '../manual';
import { takeOpenedFiles } from '../opened-files';
import { backupHandlers } from './backups';
import { debuggingHandlers } from './debugging';
import { entryHandlers } from './entries';
import { exportHandlers } from './exports';
import { gameHandlers } from './games';
import { gradingHandlers } from './grading';
import { importHandlers } from './import';
import { labHandlers } from './lab';
import { mainFileHandlers } from './main-files';
import { mapJudgingHandlers } from './map-judging';
import { mapHandlers } from './maps';
import { matchHandlers } from './matches';
import { mendingHandlers } from './mending';
import { pastResultHandlers } from './past-results';
import { readinessHandlers } from './readiness';
import { reviewHandlers } from './review';
import { roomHandlers } from './room';
import { runtimeHandlers } from './runtimes';
import { seasonHandlers } from './seasons';
import { showHandlers } from './show';
import { tournamentHandlers } from './tournaments';

export function createHandlers(
  services: Services,
  restore: (backup: string) => Promise<void>,
): Handlers {
  const { installation, library, cores, jobs } = services;
  const pending = new PendingImport();
  const [sources, packs] = [new SourceFollower(library), new PackFollower(services)];
  void keepLooking(jobs, [sources, packs]);
  return {
    pickPaths: ({ kind }) => pickPaths(kind),
    takeOpenedFiles,
    showMenu: (point) => Menu.getApplicationMenu()?.popup(point),
    showManual: () => showManual(),
    setBackdrop: ({ colour, theme }) => setBackdrop(colour, theme),
    about: () => ({
      version: installation.version,
      dataFolder: library.folder,
      cores: cores.count,
    }),
    activity: () => revealedActivity(library, jobs.activity()),
    jobRunner: (key) => jobs.runnerOf(key),
    pauseJob: (key) => jobs.pause(key),
    cancelJob: (key) => jobs.cancel(key),

    ...runtimeHandlers(services),
    ...backupHandlers(services, restore),
    ...entryHandlers(services),
    ...reviewHandlers(services),
    ...importHandlers(services, pending),
    ...mainFileHandlers(services, pending),
    ...exportHandlers(services),
    ...gameHandlers(services, packs),
    ...labHandlers(services, sources),
    ...mapHandlers(services),
    ...mapJudgingHandlers(services),
    ...pastResultHandlers(services),
    ...matchHandlers(services),
    ...debuggingHandlers(services),
    ...tournamentHandlers(services),
    ...mendingHandlers(services),
    ...gradingHandlers(services, pending),
    ...seasonHandlers(services),
    ...showHandlers(services),
    ...roomHandlers(services),
    ...readinessHandlers(services),
  };
}
