import { notifications } from '@mantine/notifications';
import { describeImport } from '@shared/ipc/exports';
import { useMutation } from '@tanstack/react-query';
import { useCallback } from 'react';
import { call } from '@renderer/api/bridge';
import { fileNameOf } from '@renderer/parts/files/announce-saved';
import { showSection } from '@renderer/navigation/routes';

/** Imports tournament files, and opens each. Without paths, it asks for them. */
export function useImportTournament(): (paths?: readonly string[]) => void {
  const { mutate: importOne } = useMutation({
    meta: { failure: (path: string) => `Could not import ${fileNameOf(path)}` },
    mutationFn: importFile,
    scope: { id: 'import' },
  });
  const { mutate: pick } = useMutation({
    meta: { failure: 'Could not choose tournament files' },
    async mutationFn() {
      for (const path of await call('pickPaths', { kind: 'tournaments' })) importOne(path);
    },
  });
  return useCallback(
    (paths) => (paths ? paths.forEach((path) => importOne(path)) : pick()),
    [importOne, pick],
  );
}

async function importFile(path: string): Promise<void> {
  const outcome = await call('importTournament', { path });
  if (outcome === null) return;
  const hasNews = outcome.renamed.length > 0;
  notifications.show({
    color: 'teal',
    message: describeImport(outcome),
    autoClose: !hasNews && 5000,
  });
  showSection('tournaments', { screen: 'tournament', id: outcome.id });
}
