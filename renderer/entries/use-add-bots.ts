import type { ImportReport } from '@shared/ipc/records';
import { useMutation } from '@tanstack/react-query';
import { create } from 'zustand';
import { call } from '../api/bridge';
import { useChosenGame } from '../setup/chosen-game';

type BotSource = { readonly pick: 'bots' | 'bot-folders' } | { readonly paths: string[] };

interface ImportState {
  readonly isAdding: boolean;
  /** The last import's, until it is dismissed. */
  readonly report: ImportReport | null;
}

/** Outside any component, because the menu can start an import from another screen. */
export const useImport = create<ImportState>(() => ({ isAdding: false, report: null }));

export function useAddBots(): (source: BotSource) => void {
  return useMutation({
    async mutationFn(source: BotSource) {
      const paths =
        'paths' in source ? source.paths : await call('pickPaths', { kind: source.pick });
      if (paths.length === 0) return;
      useImport.setState({ isAdding: true, report: null });
      const game = useChosenGame.getState().game.id;
      useImport.setState({ report: await call('addEntries', { game, paths }) });
    },
    onSettled: () => useImport.setState({ isAdding: false }),
  }).mutate;
}
