import { approvePack } from '@main/features/entries/house-bots';
import { dismissRefusals, listRefusals, relistRefusals } from '@main/features/entries/refusals';
import { reviewVersions, versionStatuses } from '@main/features/trials/statuses';
import { fileText } from '@main/files/file-text';
import { findAllObstacles } from '@main/play/pack-approval';
import type { Services } from '@main/services';
import { readBotLimits, saveBotLimits } from '@main/store/bot-limits';
import type { Handlers } from '../ipc';

export function reviewHandlers(services: Services) {
  const { library, approvals, jobs } = services;
  return {
    listRefusals: ({ game }) => listRefusals(library, game),
    dismissRefusals({ game, ids }) {
      dismissRefusals(library, game, ids);
      jobs.announceChanged('entries');
    },
    relistRefusals({ game, refusals }) {
      relistRefusals(library, game, refusals);
      jobs.announceChanged('entries');
    },
    listStatuses: async () => Object.fromEntries(await versionStatuses(services)),
    listVersions: ({ id }) => reviewVersions(services, id),
    getVersion: ({ versionId }) => library.entries.version(versionId),
    listFiles: ({ versionId }) => library.entries.fileSummaries(versionId),
    readFile: ({ versionId, path }) => fileText(library.entries.fileContent(versionId, path)),
    retryTrial({ versionId }) {
      library.trials.forget(versionId);
      jobs.announceChanged('entries');
    },
    checkVersions: ({ versionIds, packHash }) => findAllObstacles(services, versionIds, packHash),
    approveVersions({ versionIds, packHash }) {
      if (packHash) approvePack(services, packHash);
      library.trials.approve(versionIds);
      jobs.announceChanged('entries');
    },
    listSandboxes: ({ languages }) => approvals.describeSandboxes(languages),
    getBotLimits: () => readBotLimits(library),
    setBotLimits(limits) {
      saveBotLimits(library, limits);
      library.trials.forgetFailures();
      jobs.announceChanged('runtimes');
    },
  } satisfies Partial<Handlers>;
}
