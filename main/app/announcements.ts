import { BrowserWindow } from 'electron';
import { channels } from '@shared/ipc/bridge';
import type { Announcement, Topic } from '@shared/ipc/announcements';
import type { Activity } from '@shared/records/jobs';
import type { Services } from '@main/services';
import { type Jobs, runningTournaments } from './jobs';
import { isProjector } from './projector';

const pollMs = 200;
const libraryTopics: Topic[] = ['entries', 'maps', 'matches', 'tournaments', 'gradings'];
const changedTopics = new Set<Topic>();
const changeListeners: ((topics: readonly Topic[]) => void)[] = [];

export function announce(announcement: Announcement): void {
  for (const window of BrowserWindow.getAllWindows()) {
    if (isProjector(window.webContents) && announcement.type !== 'show') continue;
    window.webContents.send(channels.announce, announcement);
  }
}

/** Tells the window at once, after something that the user did. */
export function announceChanged(...topics: Topic[]): void {
  announce({ type: 'changed', topics });
  for (const listener of changeListeners) listener(topics);
}

/** Lets the main process hear of changes too. */
export function onChanged(listener: (topics: readonly Topic[]) => void): void {
  changeListeners.push(listener);
}

/** Tells the window at the next poll, so that a fast tournament cannot flood it. */
export function announceChangedSoon(...topics: Topic[]): void {
  for (const topic of topics) changedTopics.add(topic);
}

export function currentActivity({ liveMatches, storage }: Services, jobs: Jobs): Activity {
  return {
    matches: liveMatches.list(),
    tournaments: runningTournaments(jobs),
    storageProblem: storage.problem,
  };
}

/** Keeps the window up with matches under way, and with what the command line saves. */
export function announceChanges(services: Services, jobs: Jobs): () => void {
  let outsideChanges = services.library.outsideChangeCount();
  let lastActivity = '';
  const timer = setInterval(() => {
    const count = outsideChangeCount(services) ?? outsideChanges;
    if (count !== outsideChanges) announceChangedSoon(...libraryTopics);
    outsideChanges = count;
    if (changedTopics.size > 0) announceChanged(...changedTopics);
    changedTopics.clear();

    const activity = currentActivity(services, jobs);
    const snapshot = JSON.stringify(activity);
    if (snapshot !== lastActivity) announce({ type: 'activity', activity });
    lastActivity = snapshot;
  }, pollMs);
  return () => clearInterval(timer);
}

/** Null while the library cannot be read. Whatever needs it will say why. */
function outsideChangeCount({ library }: Services): number | null {
  try {
    return library.outsideChangeCount();
  } catch {
    return null;
  }
}
