import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { fromBufferPromise } from 'yauzl';
import type { EditOrUndo } from '@shared/ipc/tournaments';
import { Bracket } from '@shared/tournament/bracket';
import { exportTournament } from '@main/features/exports/export-tournament';
import { editTournament, previewEdit } from '@main/features/tournaments/edit-tournament';
import { createTournament } from '@main/features/tournaments/plan-tournament';
import { runTournament } from '@main/features/tournaments/run-tournament';
import type { Services } from '@main/services';
import { scratchFolder } from './scratch';

export function addPasser({ library }: Services, name: string, comment = '') {
  const content = Buffer.from(`console.log('PASS'); console.error('secret log'); // ${comment}`);
  const source = {
    language: 'javascript',
    mainFile: 'bot.js',
    files: [{ path: 'bot.js', content }],
  } as const;
  return library.entries.save({ game: 'scriptbot', author: 'Club', name }, source).entry;
}

/** A short tournament of real bots, with the means to play and change it. */
export function shortTournament(services: Services, names: readonly string[], format = 'single') {
  const id = createTournament(services.library, {
    name: 'Club night',
    game: 'scriptbot',
    format,
    bestOf: 1,
    entryIds: names.map((name) => addPasser(services, name).id),
    mapVersionIds: [],
    seed: '1',
    settings: { rounds: 1 },
    timeLimitMs: 60_000,
  });
  return tournamentIn(services, id);
}

export function tournamentIn(services: Services, id: number) {
  const { library } = services;
  return {
    id,
    play: (scope?) => runTournament(services, id, { scope }),
    bracket() {
      const { plan, log } = library.tournaments.get(id);
      return new Bracket(plan, log);
    },
    change(change: EditOrUndo) {
      const voids = previewEdit(library, id, change).voided.map(({ played }) => played.matchId);
      return editTournament(library, id, change, voids);
    },
    async save(kind, name = 'night.ringside') {
      const path = join(scratchFolder(), name);
      await exportTournament(services, { id, kind, scheme: 'dark' }, path);
      return path;
    },
  };
}

/** What each entrant plays with, and what each match was played with, free of any id. */
export function materialOf(services: Services, id: number) {
  const { entries, matches } = services.library;
  const { plan, ties } = tournamentIn(services, id).bracket();
  const hashOf = ({ versionId }) => entries.version(versionId).hash;
  const played = ties.flatMap((tie) => tie.matches.flatMap(({ played }) => played?.matchId ?? []));
  return {
    bots: plan.entrants.map((entrant) => [entries.get(entrant.entryId).name, hashOf(entrant)]),
    lineUps: ties.map(({ players }) => players.map(hashOf)),
    matches: played.map((matchId) => {
      const { playedAt, mapName, seats } = matches.get(matchId);
      return [playedAt, mapName, seats.map(hashOf), matches.packedReplay(matchId)];
    }),
  };
}

export async function membersOf(bytes: Buffer): Promise<Record<string, Buffer>> {
  const zip = await fromBufferPromise(bytes);
  const members = {};
  for await (const entry of zip.eachEntry())
    members[entry.fileName] = await buffer(await zip.openReadStreamPromise(entry));
  return members;
}
