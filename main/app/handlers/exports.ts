import { exportKinds, fileNameFor } from '@shared/exports/kinds';
import { exportTournament } from '@main/features/exports/export-tournament';
import { importTournamentFile } from '@main/features/exports/import-tournament';
import type { Transfer } from '@main/features/exports/transfer';
import { writeAtomically } from '@main/files/write-atomically';
import type { Services } from '@main/services';
import { announceChanged } from '../announcements';
import { pickSavePath, showSaved } from '../dialogs';
import type { Handlers } from '../ipc';
import type { Jobs } from '../jobs';

export function exportHandlers(services: Services, jobs: Jobs) {
  const { library } = services;
  const progress = new Map<string, number>();

  function follow<Result>(jobId: string, work: (transfer: Transfer) => Promise<Result>) {
    const onProgress = (share: number) => progress.set(jobId, share);
    onProgress(0);
    return jobs
      .run(jobId, (signal) => work({ signal, onProgress }))
      .finally(() => progress.delete(jobId));
  }

  return {
    async exportTournament({ id, jobId, content }) {
      const { label, extension } = exportKinds[content.kind];
      const fileName = fileNameFor(library.tournaments.get(id).name, content.kind);
      const path = await pickSavePath('Export', fileName, [
        { name: label, extensions: [extension] },
      ]);
      if (path === null) return null;
      return follow(jobId, async (transfer) => {
        if (content.kind === 'png') await writeAtomically(path, content.bytes, transfer.signal);
        else await exportTournament(services, { id, ...content }, path, transfer);
        return path;
      });
    },
    showExport: ({ path }) => showSaved(path),
    async importTournament({ path, jobId }) {
      const outcome = await follow(jobId, (transfer) =>
        importTournamentFile(library, path, transfer),
      );
      if (outcome?.isNew) announceChanged('entries', 'maps', 'matches', 'tournaments');
      return outcome;
    },
    transferProgress: ({ jobId }) => progress.get(jobId) ?? null,
  } satisfies Partial<Handlers>;
}
