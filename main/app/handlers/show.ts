import { app } from 'electron';
import log from 'electron-log/main.js';
import type { ShowView } from '@shared/ipc/show';
import { Director } from '@main/features/show/director';
import { ExampleMatches } from '@main/features/show/example-match';
import { JobCancelled } from '@main/play/jobs';
import type { Services } from '@main/services';
import { announce } from '../announcements';
import type { Handlers } from '../ipc';
import { playAhead } from '../play-ahead';
import { takeProjector } from '../projector';

interface Show {
  readonly director: Director;
  readonly releaseProjector: () => void;
}

export function showHandlers(services: Services) {
  const { library, jobs } = services;
  const store = library.shows;
  const examples = new ExampleMatches(services);
  let show: Show | null = null;
  // Quitting closes the projector too, but the next launch goes back to a show that is not over.
  app.on('before-quit', () => {
    if (!show || show.director.isOver) return;
    show.director.stop();
    show = null;
  });
  jobs.subscribe((event) => {
    if (event.type === 'changed' && event.topics.includes('tournaments')) show?.director.refresh();
  });

  /** The projector shows the view, and every other screen follows what it has revealed. */
  function publish(view: ShowView): void {
    announce({ type: 'show', view });
    jobs.announceChanged('tournaments', 'matches', 'gradings');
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
    const { director, releaseProjector } = show;
    show = null;
    director.stop();
    store.onAir = null;
    releaseProjector();
    announce({ type: 'show', view: null });
  }

  function present(director: Director): void {
    director.hideResults();
    publish(director.view);
  }

  function open(id: number): void {
    close();
    const director = new Director(library, id, {
      onView: publish,
      onWaiting: () => void playAhead(services, id),
    });
    show = { director, releaseProjector: takeProjector(close) };
    store.onAir = id;
    present(director);
    if (director.view.scene.kind === 'opening') void example();
    void playAhead(services, id);
  }

  return {
    openShow({ id }) {
      if (show?.director.view.tournamentId === id) present(show.director);
      else open(id);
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
