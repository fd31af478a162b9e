import { setImmediate as yieldToOthers } from 'node:timers/promises';
import { tiesInSketch } from '@shared/tournament/draw-plan';
import { createDemoNight } from '@main/features/tournaments/demo-night';
import { editTournament, previewEdit } from '@main/features/tournaments/edit-tournament';
import { planTournament } from '@main/features/tournaments/plan-tournament';
import { runTournament } from '@main/features/tournaments/run-tournament';
import { findAllObstacles } from '@main/play/pack-approval';
import type { Services } from '@main/services';
import type { Handlers } from '../ipc';
import { playAhead } from '../play-ahead';

export function tournamentHandlers(services: Services) {
  const { library, jobs } = services;
  return {
    checkTournament(request) {
      const { entrants } = planTournament(library, request, tiesInSketch);
      return findAllObstacles(
        services,
        entrants.map(({ versionId }) => versionId),
      );
    },
    async createTournament(request) {
      const plan = planTournament(library, request);
      // Drawing a large league and saving it would together hold up the window's requests.
      await yieldToOthers();
      const id = library.tournaments.create(request.name, plan);
      jobs.announceChanged('tournaments');
      return id;
    },
    createDemoNight() {
      const id = createDemoNight(services);
      jobs.announceChanged('entries', 'tournaments');
      return id;
    },
    listTournaments: () => library.tournaments.list(),
    getTournament: ({ id }) => library.tournaments.get(id),
    getTournamentTail: ({ id, knownEntries }) => library.tournaments.tail(id, knownEntries),
    async runTournament({ id, scope }) {
      await runTournament(services, id, { scope });
    },
    renameTournament({ id, name }) {
      library.tournaments.rename(id, name);
      jobs.announceChanged('tournaments', 'matches');
    },
    async archiveTournament({ id, isArchived }) {
      if (isArchived) await jobs.cancel({ kind: 'tournament', id });
      library.tournaments.setArchived(id, isArchived);
      jobs.announceChanged('tournaments');
    },
    listShowsUnderWay: () => library.shows.underWay(),
    revealResults({ id }) {
      library.shows.setUnderWay(id, false);
      jobs.announceChanged('tournaments', 'matches', 'gradings');
    },
    previewEdit: ({ id, step }) => previewEdit(library, id, step),
    async editTournament({ id, step, acceptedVoids }) {
      const isShowUnderWay = library.shows.underWay().includes(id);
      // Nobody has seen the matches that are being played ahead, so dropping them loses nothing.
      if (isShowUnderWay) await jobs.cancel({ kind: 'tournament', id });
      try {
        await editTournament(library, id, step, acceptedVoids);
      } finally {
        if (isShowUnderWay) void playAhead(services, id);
      }
      jobs.announceChanged('tournaments', 'matches', 'gradings');
    },
  } satisfies Partial<Handlers>;
}
