import { exportKinds, fileNameFor } from '@shared/exports/kinds';
import { exportTournament } from '@main/features/exports/export-tournament';
import { importTournamentFile } from '@main/features/exports/import-tournament';
import { runTransfer } from '@main/features/exports/transfer';
import { writeAtomically } from '@main/files/write-atomically';
import type { Services } from '@main/services';
import { pickSavePath, showSaved } from '../dialogs';
import type { Handlers } from '../ipc';

export function exportHandlers(services: Services) {
  const { library, jobs } = services;
  return {
    async exportTournament({ id, content }) {
      const { label, extension } = exportKinds[content.kind];
      const fileName = fileNameFor(library.tournaments.get(id).name, content.kind);
      const path = await pickSavePath('Export', fileName, [
        { name: label, extensions: [extension] },
      ]);
      if (path === null) return null;
      return runTransfer(jobs, 'export', path, async (transfer) => {
        if (content.kind === 'png') await writeAtomically(path, content.bytes, transfer.signal);
        else await exportTournament(services, { id, ...content }, path, transfer);
        return path;
      });
    },
    showExport: ({ path }) => showSaved(path),
    async importTournament({ path }) {
      const outcome = await runTransfer(jobs, 'import', path, (transfer) =>
        importTournamentFile(library, path, transfer),
      );
      if (outcome.isNew) jobs.announceChanged('entries', 'maps', 'matches', 'tournaments');
      return outcome;
    },
  } satisfies Partial<Handlers>;
}
