import { BrowserWindow } from 'electron';
import log from 'electron-log/main.js';
import type { Announcement } from '@shared/ipc/announcements';
import { channels } from '@shared/ipc/bridge';
import { revealedActivity } from '@main/features/show/revealed-activity';
import type { Services } from '@main/services';
import { isProjector } from './projector';

const pollMs = 200;

/** The only way to tell a window anything unasked, and so the place that decides who hears what. */
export function announce(announcement: Announcement): void {
  for (const window of BrowserWindow.getAllWindows()) {
    if (isProjector(window.webContents) && announcement.type !== 'show') continue;
    window.webContents.send(channels.announce, announcement);
  }
}

/** Keeps the window up with the jobs, and with what the command line saves. Returns its stop. */
export function followJobs({ jobs, library, addedLanguages }: Services): () => void {
  const unsubscribe = jobs.subscribe((event) => {
    if (event.type === 'problem') log.error(event.job.kind, event.error);
    else if (event.type === 'changed') announce(event);
    else if (event.type === 'activity')
      announce({ ...event, activity: revealedActivity(library, event.activity) });
  });

  let outsideChanges = library.outsideChangeCount();
  let packs = JSON.stringify(library.games.packs());
  const timer = setInterval(() => {
    try {
      const count = library.outsideChangeCount();
      if (count === outsideChanges) return;
      if (addedLanguages.refresh()) jobs.announceChanged('languages', 'runtimes');
      const packsNow = JSON.stringify(library.games.packs());
      if (packsNow !== packs) jobs.announceChanged('games');
      packs = packsNow;
      jobs.announceChanged('entries', 'maps', 'matches', 'tournaments', 'gradings');
      outsideChanges = count;
    } catch {
      // The library cannot be read for now. Whatever needs it will say why.
    }
  }, pollMs);
  return () => {
    unsubscribe();
    clearInterval(timer);
  };
}
