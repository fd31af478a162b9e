import { app, type BrowserWindow } from 'electron';
import { ask } from './dialogs';

/**
 * Closing the window quits. People depend on an open room, so the organiser is asked first. A quit
 * that comes from the system, such as a shutdown, is never held up.
 */
export function quitWith(window: BrowserWindow, isRoomOpen: () => boolean): void {
  let state: 'running' | 'asking' | 'quitting' = 'running';
  app.on('before-quit', () => (state = 'quitting'));
  window.on('closed', () => app.quit());
  window.on('close', (event) => {
    if (state === 'quitting' || !isRoomOpen()) return;
    event.preventDefault();
    if (state === 'running') void confirm();
  });

  async function confirm(): Promise<void> {
    state = 'asking';
    const detail =
      'If you quit, people’s pages and the ladder stop. Nothing is lost, and the room opens again when you next start Ringside.';
    if (await ask('The room is open', detail, 'Quit', 'Keep the room open')) app.quit();
    else state = 'running';
  }
}
