import type { MenuCommand } from '@shared/ipc/announcements';
import { useEffect } from 'react';
import { showSection } from '@renderer/navigation/routes';
import { openReplayFiles } from '@renderer/parts/files/open-replay';
import { useAddBots } from '@renderer/parts/import/use-add-bots';
import { useImportTournament } from '@renderer/screens/tournaments/exports/use-import-tournament';

export function useMenuCommands(): void {
  const addBots = useAddBots();
  const importTournament = useImportTournament();
  useEffect(() => {
    const commands: Record<MenuCommand, () => void> = {
      'new-tournament': () => showSection('tournaments', { screen: 'new-tournament' }),
      'quick-match': () => showSection('matches', { screen: 'quick-match' }),
      'add-bots': () => {
        showSection('entries');
        addBots({ pick: 'bots' });
      },
      'import-tournament': () => importTournament(),
      'open-replay': () => void openReplayFiles(),
      'show-tournaments': () => showSection('tournaments'),
      'show-entries': () => showSection('entries'),
      'show-maps': () => showSection('maps'),
      'show-matches': () => showSection('matches'),
      'show-lab': () => showSection('lab'),
      'show-games': () => showSection('games'),
      'show-room': () => showSection('room'),
      'show-settings': () => showSection('settings'),
    };
    return window.ringside.subscribe((announcement) => {
      if (announcement.type === 'menu') commands[announcement.command]();
    });
  }, [addBots, importTournament]);
}
