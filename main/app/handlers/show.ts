import type { BrowserWindow } from 'electron';
import log from 'electron-log/main.js';
import { messageOf } from '@shared/input-error';
import { Director } from '@main/features/show/director';
import { ExampleMatches } from '@main/features/show/example-match';
import { ShowStore } from '@main/features/show/show-store';
import { runTournament } from '@main/features/tournaments/run-tournament';
import { JobCancelled } from '@main/play/jobs';
import type { Services } from '@main/services';
import { announce } from '../announcements';
import type { Handlers } from '../ipc';
import { openProjector } from '../projector';

interface Show {
  readonly director: Director;
  readonly window: BrowserWindow;
}

export function showHandlers(services: Services) {
  const { library, jobs } = services;
  const store = new ShowStore(library.preferences);
  const examples = new ExampleMatches(services);
  let show: Show | null = null;
  jobs.subscribe((event) => {
    if (event.type === 'changed' && event.topics.includes('tournaments')) show?.director.refresh();
  });

  async function playAhead(id: number): Promise<void> {
    if (jobs.runnerOf({ kind: 'tournament', id }) !== 'nobody') return;
    try {
      await runTournament(services, id);
    } catch (error) {
      log.error('show', error);
      announce({ type: 'show-problem', message: messageOf(error) });
    }
  }

  /** The briefing does without its example, rather than stop the show. */
  async function example() {
    try {
      return show && (await examples.for(show.director.plan));
    } catch (error) {
      if (!(error instanceof JobCancelled)) log.error('example', error);
      return null;
    }
  }

  function close(): void {
    if (!show) return;
    const { director, window } = show;
    show = null;
    director.stop();
    store.onAir = null;
    if (!window.isDestroyed()) window.destroy();
    announce({ type: 'show', view: null });
  }

  function open(id: number): void {
    close();
    const director = new Director(library, id, {
      onView: (view) => announce({ type: 'show', view }),
      onWaiting: () => void playAhead(id),
    });
    const window = openProjector();
    window.on('closed', () => {
      if (show?.window === window) close();
    });
    show = { director, window };
    store.onAir = id;
    announce({ type: 'show', view: director.view });
    if (director.view.scene.kind === 'opening') void example();
    void playAhead(id);
  }

  return {
    openShow({ id }) {
      if (show?.director.view.tournamentId !== id) open(id);
    },
    recoverShow() {
      const id = store.onAir;
      if (id === null || show) return id;
      // Cleared first, so that a show that cannot open is not tried at every launch.
      store.onAir = null;
      open(id);
      return id;
    },
    getShow: () => show?.director.view ?? null,
    getClip: ({ cue, from }) => show?.director.clip(cue, from) ?? null,
    getExample: example,
    getShowMaps: () =>
      Object.fromEntries(
        (show?.director.plan.maps ?? []).map(({ versionId }) => [
          versionId,
          library.maps.version(versionId).text,
        ]),
      ),
    endReplay: ({ cue }) => show?.director.endReplay(cue),
    setReplaySeconds: ({ seconds }) => show?.director.setReplaySeconds(seconds),
    directShow({ command }) {
      if (command === 'close') close();
      else show?.director.direct(command);
    },
  } satisfies Partial<Handlers>;
}
