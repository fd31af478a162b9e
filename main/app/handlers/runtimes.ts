import { describeLanguages } from '@main/runner/languages/registry';
import type { Services } from '@main/services';
import type { Handlers } from '../ipc';

export function runtimeHandlers({
  library,
  toolchains,
  sandboxes,
  addedLanguages,
  jobs,
}: Services) {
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
    listAddedLanguages: () => addedLanguages.list(),
    async saveLanguage({ id, form }) {
      const problems = await addedLanguages.save(form, id);
      if (!problems) jobs.announceChanged('languages', 'runtimes');
      return problems;
    },
    removeLanguage({ id }) {
      addedLanguages.remove(id);
      jobs.announceChanged('languages', 'runtimes');
    },
  } satisfies Partial<Handlers>;
}
