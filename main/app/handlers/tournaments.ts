import { tiesInSketch } from '@shared/tournament/draw-plan';
import { createDemoNight } from '@main/features/tournaments/demo-night';
import { changeTournament, previewChange } from '@main/features/tournaments/edit-tournament';
import { createTournament, planTournament } from '@main/features/tournaments/plan-tournament';
import { runTournament } from '@main/features/tournaments/run-tournament';
import { findObstacles } from '@main/play/obstacles';
import type { Services } from '@main/services';
import { isLocked } from '@main/store/locks';
import { announceChanged, announceChangedSoon } from '../announcements';
import type { Handlers } from '../ipc';
import { type Jobs, tournamentJob } from '../jobs';

export function tournamentHandlers(services: Services, jobs: Jobs) {
  const { library } = services;
  const pauses = new Map<number, AbortController>();
  return {
    checkTournament(request) {
      const { entrants } = planTournament(library, request, tiesInSketch);
      return findObstacles(
        services,
        entrants.map(({ versionId }) => versionId),
      );
    },
    createTournament(request) {
      const id = createTournament(library, request);
      announceChanged('tournaments');
      return id;
    },
    createDemoNight() {
      const id = createDemoNight(services);
      announceChanged('entries', 'tournaments');
      return id;
    },
    listTournaments: () => library.tournaments.list(),
    getTournament: ({ id }) => library.tournaments.get(id),
    getTournamentTail: ({ id, knownEntries }) => library.tournaments.tail(id, knownEntries),
    async runTournament({ id, scope }) {
      const onLogged = () => announceChangedSoon('tournaments', 'matches', 'gradings');
      await jobs.run(tournamentJob(id), (signal) => {
        const pause = new AbortController();
        pauses.set(id, pause);
        return runTournament(services, id, { signal, pause: pause.signal, scope, onLogged });
      });
    },
    isRunElsewhere: ({ id }) =>
      !jobs.keys().includes(tournamentJob(id)) && isLocked(library.folder, 'tournament', id),
    pauseTournament({ id }) {
      pauses.get(id)?.abort();
      return jobs.ended(tournamentJob(id));
    },
    cancelTournament: ({ id }) => jobs.cancel(tournamentJob(id)),
    renameTournament({ id, name }) {
      library.tournaments.rename(id, name);
      announceChanged('tournaments', 'matches');
    },
    async archiveTournament({ id, isArchived }) {
      if (isArchived) await jobs.cancel(tournamentJob(id));
      library.tournaments.setArchived(id, isArchived);
      announceChanged('tournaments');
    },
    previewChange: ({ id, change }) => previewChange(library, id, change),
    async changeTournament({ id, change, acceptedVoids }) {
      await changeTournament(library, id, change, acceptedVoids);
      announceChanged('tournaments', 'matches', 'gradings');
    },
  } satisfies Partial<Handlers>;
}
