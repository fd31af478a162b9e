import { findObstacles } from '../../matches/obstacles';
import { readBotLimits, saveBotLimits } from '../../runtimes/bot-limits';
import type { Services } from '../../services';
import { fileText } from '../../trials/file-text';
import { reviewVersions, versionStatuses } from '../../trials/statuses';
import { announceChanged } from '../announcements';
import type { Handlers } from '../ipc';

export function reviewHandlers(services: Services) {
  const { library, approvals } = services;
  return {
    listStatuses: async () => Object.fromEntries(await versionStatuses(services)),
    listVersions: ({ id }) => reviewVersions(services, id),
    getVersion: ({ versionId }) => library.entries.version(versionId),
    listFiles: ({ versionId }) => library.entries.fileSummaries(versionId),
    readFile: ({ versionId, path }) => fileText(library.entries.fileContent(versionId, path)),
    retryTrial({ versionId }) {
      library.trials.forget(versionId);
      announceChanged('entries');
    },
    checkVersions: ({ versionIds }) => findObstacles(services, versionIds),
    approveVersions({ versionIds }) {
      library.trials.approve(versionIds);
      announceChanged('entries');
    },
    listSandboxes: ({ languages }) => approvals.describeSandboxes(languages),
    getBotLimits: () => readBotLimits(library),
    setBotLimits(limits) {
      saveBotLimits(library, limits);
      library.trials.forgetFailures();
      announceChanged('runtimes');
    },
  } satisfies Partial<Handlers>;
}
