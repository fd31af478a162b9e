import { describeLanguages } from '@main/runner/languages/registry';
import type { Services } from '@main/services';
import type { Handlers } from '../ipc';

export function runtimeHandlers({ library, toolchains, sandboxes, jobs }: Services) {
  return {
    listLanguages: describeLanguages,
    listRuntimes({ searchAgain }) {
      if (searchAgain) {
        toolchains.forget();
        sandboxes.forget();
        jobs.announceChanged('runtimes');
      }
      return toolchains.describeAll();
    },
    async chooseRuntime({ language, path }) {
      await toolchains.choose(language, path);
      library.trials.forgetFailures();
      jobs.announceChanged('runtimes');
    },
  } satisfies Partial<Handlers>;
}
