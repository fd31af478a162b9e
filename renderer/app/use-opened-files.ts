import { useEffect } from 'react';
import { call } from '@renderer/api/bridge';
import { isReplayFile, openReplayFiles } from '@renderer/parts/files/open-replay';
import { useImportTournament } from '@renderer/screens/tournaments/exports/use-import-tournament';

/** Opens the replays and tournaments that were double-clicked, or named when Ringside was launched. */
export function useOpenedFiles(): void {
  const importTournament = useImportTournament();
  useEffect(() => {
    async function openWaiting() {
      const paths = await call('takeOpenedFiles');
      importTournament(paths.filter((path) => !isReplayFile(path)));
      await openReplayFiles(paths.filter(isReplayFile));
    }
    void openWaiting();
    return window.ringside.subscribe(({ type }) => {
      if (type === 'files-opened') void openWaiting();
    });
  }, [importTournament]);
}
