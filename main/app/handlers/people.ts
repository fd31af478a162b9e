import { foreseeImport } from '@main/features/entries/add-entries';
import { correct } from '@main/features/entries/corrections';
import type { Services } from '@main/services';
import type { Handlers } from '../ipc';

export function peopleHandlers({ library, jobs }: Services) {
  const announce = () => jobs.announceChanged('entries', 'matches', 'tournaments', 'gradings');
  return {
    listPeople: () => library.people.list(),
    listFormerLabels: ({ id }) => library.corrections.formerLabelsOf(id),
    foreseeImport: (input) => foreseeImport(library, input),
    listCorrections: () => library.corrections.list(),
    correct(correction) {
      const made = correct(library, correction);
      announce();
      return made;
    },
    undoCorrection({ id }) {
      library.corrections.undo(id);
      announce();
    },
  } satisfies Partial<Handlers>;
}
