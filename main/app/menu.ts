import { Menu, type MenuItemConstructorOptions } from 'electron';
import type { MenuCommand } from '@shared/ipc/announcements';

export function buildMenu(send: (command: MenuCommand) => void, quit: () => void): Menu {
  const item = (label: string, keys: string, command: MenuCommand): MenuItemConstructorOptions => ({
    id: command,
    label,
    accelerator: `CommandOrControl+${keys}`,
    click: () => send(command),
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
        item('Tournaments', '1', 'show-tournaments'),
        item('Entries', '2', 'show-entries'),
        item('Maps', '3', 'show-maps'),
        item('Matches', '4', 'show-matches'),
        item('Lab', '5', 'show-lab'),
        item('Games', '6', 'show-games'),
        item('Room', '7', 'show-room'),
        item('Settings', ',', 'show-settings'),
        { type: 'separator' },
        { role: 'resetZoom' },
        { role: 'zoomIn' },
        { role: 'zoomOut' },
        { role: 'togglefullscreen' },
      ],
    },
    { role: 'windowMenu' },
  ]);
}
