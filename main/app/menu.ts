import { Menu, type MenuItemConstructorOptions } from 'electron';
import type { Announcement, MenuCommand } from '@shared/ipc/announcements';
import { guides } from '@shared/ipc/manual';
import { type Section, sectionGroups } from '@shared/ipc/sections';
import { showManual } from './manual';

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
  // The role `quit`, which is also in the role `appMenu`, would not ask about an open room.
  const quitItem = { label: 'Quit', accelerator: 'CommandOrControl+Q', click: quit };
  const appMenu: MenuItemConstructorOptions = {
    label: 'Ringside',
    submenu: [
      { role: 'about' },
      { type: 'separator' },
      { role: 'hide' },
      { role: 'hideOthers' },
      { role: 'unhide' },
      { type: 'separator' },
      quitItem,
    ],
  };

  return Menu.buildFromTemplate([
    ...(isMac ? [appMenu] : []),
    {
      label: '&File',
      submenu: [
        item('New Tournament…', 'N', 'new-tournament'),
        item('Quick Match…', 'Shift+N', 'quick-match'),
        item('Add Bots…', 'O', 'add-bots'),
        item('Import Tournament…', 'Shift+O', 'import-tournament'),
        item('Open Replay…', 'Shift+R', 'open-replay'),
        { type: 'separator' },
        isMac ? { role: 'close' } : quitItem,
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
    {
      role: 'help',
      label: '&Help',
      submenu: [
        { id: 'manual', label: 'Manual', accelerator: 'F1', click: () => showManual() },
        {
          id: 'search-manual',
          label: 'Search the Manual…',
          click: () => showManual({ search: '' }),
        },
        { type: 'separator' },
        ...guides.map(({ label, place }) => ({ id: label, label, click: () => showManual(place) })),
        { type: 'separator' },
        item('Run a Demo Night', null, 'demo-night'),
      ],
    },
  ]);
}

function labelled(label: string, keys: string | null): MenuItemConstructorOptions {
  return keys === null ? { label } : { label, accelerator: `CommandOrControl+${keys}` };
}
