import { Menu, type MenuItemConstructorOptions } from 'electron';
import type { Announcement, MenuCommand } from '@shared/ipc/announcements';
import { type Section, sectionGroups } from '@shared/ipc/sections';

export function buildMenu(send: (choice: Announcement) => void, quit: () => void): Menu {
  const item = (label: string, keys: string | null, command: MenuCommand) => ({
    id: command,
    ...labelled(label, keys),
    click: () => send({ type: 'menu', command }),
  });
  const link = (label: string, keys: string | null, section: Section) => ({
    id: `show-${section}`,
    ...labelled(label, keys),
    click: () => send({ type: 'section', section }),
  });
  const isMac = process.platform === 'darwin';

  return Menu.buildFromTemplate([
    ...(isMac ? [{ role: 'appMenu' } as const] : []),
    {
      label: '&File',
      submenu: [
        item('New Tournament…', 'N', 'new-tournament'),
        item('Quick Match…', 'Shift+N', 'quick-match'),
        item('Add Bots…', 'O', 'add-bots'),
        item('Import Tournament…', 'Shift+O', 'import-tournament'),
        item('Open Replay…', 'Shift+R', 'open-replay'),
        { type: 'separator' },
        // The role `quit` would not ask about an open room.
        isMac ? { role: 'close' } : { label: 'Quit', accelerator: 'Control+Q', click: quit },
      ],
    },
    { role: 'editMenu' },
    {
      label: '&View',
      submenu: [
        ...sectionGroups.flatMap(({ sections }) => [
          ...sections.map(({ label, key, section }) => link(label, key, section)),
          { type: 'separator' } as const,
        ]),
        link('Settings', ',', 'settings'),
        { type: 'separator' },
        { role: 'resetZoom' },
        { role: 'zoomIn' },
        { role: 'zoomOut' },
        { role: 'togglefullscreen' },
      ],
    },
    { role: 'windowMenu' },
    { role: 'help', label: '&Help', submenu: [item('Run a Demo Night', null, 'demo-night')] },
  ]);
}

function labelled(label: string, keys: string | null): MenuItemConstructorOptions {
  return keys === null ? { label } : { label, accelerator: `CommandOrControl+${keys}` };
}
