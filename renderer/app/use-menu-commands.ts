import type { MenuCommand } from '@shared/ipc/announcements';
import { useEffect } from 'react';
import { showSection } from '@renderer/navigation/routes';
import { openReplayFiles } from '@renderer/parts/files/open-replay';
import { useAddBots } from '@renderer/parts/import/use-add-bots';
import { useDemoNight } from '@renderer/parts/playing/use-demo-night';
import { useImportTournament } from '@renderer/screens/tournaments/exports/use-import-tournament';

export function useMenuCommands(): void {
  const addBots = useAddBots();
  const importTournament = useImportTournament();
  const runDemoNight = useDemoNight().mutate;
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
      'demo-night': () => runDemoNight(),
    };
    return window.ringside.subscribe((announcement) => {
      if (announcement.type === 'section') showSection(announcement.section);
      if (announcement.type === 'menu') commands[announcement.command]();
    });
  }, [addBots, importTournament, runDemoNight]);
}
