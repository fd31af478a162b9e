import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { stored } from '@shared/games/game';
import { describe, expect, it } from 'vitest';
import { resultsOf } from '@shared/exports/results';
import { resultsJson } from '@shared/exports/results-json';
import { logEntrySchema } from '@shared/tournament/log';
import { planSchema } from '@shared/tournament/plan';
import { addHouseBots } from '@main/features/entries/house-bots';
import { exportTournament } from '@main/features/exports/export-tournament';
import { labelVersion } from '@main/features/entries/change-version';
import { importTournamentFile } from '@main/features/exports/import-tournament';
import { createDemoNight } from '@main/features/tournaments/demo-night';
import type { Services } from '@main/services';
import { planFor } from '../../../support/brackets';
import {
  addPasser,
  materialOf,
  tournamentIn,
  shortTournament,
} from '../../../support/short-tournament';
import { PaperTournament } from '../../../support/paper-tournament';
import { freshServices } from '../../../support/services';

const exportedResults = ({ library }: Services, id: number) =>
  JSON.parse(resultsJson(resultsOf(library.tournaments.get(id))));

describe('a tournament file', () => {
  it('carries a half-played, much-changed tournament to a library with other ids, where it ends the same', async () => {
    const [home, away] = [await freshServices(), await freshServices()];
    await shortTournament(away, ['Zed', 'Yan']).play();
    const cup = shortTournament(home, ['Ada', 'Bob', 'Cy']);
    const edit = (edit) => cup.change({ edit, note: 'Why' });
    await edit({ kind: 'latecomer', entryId: addPasser(home, 'Late').id });
    const [first, second] = cup.bracket().plan.ties;
    await cup.play({ round: first!.round });
    const swapTo = (comment: string) => addPasser(home, 'Ada', comment).current.id;
    await edit({ kind: 'swap', entrant: 1, versionId: swapTo('undone'), isRetroactive: true });
    await cup.change({ undo: 2 });
    await edit({ kind: 'swap', entrant: 1, versionId: swapTo('fixed'), isRetroactive: false });
    const verdicts = [2, 1].map((rank) => ({ rank, score: 0 }));
    await edit({ kind: 'overrule', tie: second!.id, fixture: 1, verdicts });
    await edit({ kind: 'replay', tie: first!.id, fixture: 2 });
    await edit({ kind: 'exit', entrant: 4, exit: 'withdrawn', isRetroactive: false });
    await cup.change({ undo: 6 });
    const words = { label: 'fixed', note: 'No more crashes.' };
    labelVersion(home.library, swapTo('fixed'), words);

    const { id, renamed } = await importTournamentFile(away.library, await cup.save('tournament'));
    expect(renamed).toEqual([]);
    expect(exportedResults(away, id)).toEqual({
      ...exportedResults(home, cup.id),
      tournament: expect.anything(),
      isFinished: false,
    });
    expect(materialOf(away, id)).toEqual(materialOf(home, cup.id));
    expect(away.library.trials.states().filter(({ isApproved }) => isApproved)).toEqual([]);

    // The version that an undone change brought in has travelled too.
    const ada = away.library.entries.list().find(({ name }) => name === 'Ada');
    expect(ada).toMatchObject({ versionCount: 3, current: words });
    await Promise.all([cup.play(), tournamentIn(away, id).play()]);
    expect(exportedResults(away, id).matches).toEqual(exportedResults(home, cup.id).matches);
    expect(away.library.tournaments.get(id).champions).toEqual(
      home.library.tournaments.get(cup.id).champions,
    );
    expect(exportedResults(away, id).isFinished).toBe(true);
  });

  it('leaves namesakes as they are, and uses again what is the same', async () => {
    const [home, away] = [await freshServices(), await freshServices()];
    const map = home.library.maps.list()[0]!;
    const other = home.library.maps.list()[1]!.text;
    home.library.maps.save({ ...map, text: other });
    const mine = [addPasser(away, 'Ada', 'another bot'), addPasser(away, 'Bob')];
    mine[1] = addPasser(away, 'Bob', 'newer');
    const maps = away.library.maps.list();

    const path = await shortTournament(home, ['Ada', 'Bob']).save('tournament');
    const { id, renamed } = await importTournamentFile(away.library, path);
    expect(renamed).toEqual(['Ada (imported)', `${map.name} (imported)`]);
    expect(away.library.entries.list().slice(0, 2)).toEqual(mine);
    expect(away.library.maps.list().slice(0, -1)).toEqual(maps);
    const { entrants } = away.library.tournaments.get(id).plan;
    expect(away.library.entries.version(entrants[1]!.versionId)).toMatchObject({
      entryId: mine[1].id,
      number: 1,
    });
  });

  it('is recognised a second time, and comes in as a copy once it has gone further', async () => {
    const [home, away] = [await freshServices(), await freshServices()];
    const cup = shortTournament(home, ['Ada', 'Bob'], 'round-robin');
    const early = await cup.save('tournament');
    await cup.play();
    const late = await cup.save('tournament');

    const outcomes = [];
    for (const path of [early, early, late, late])
      outcomes.push(await importTournamentFile(away.library, path));
    expect(outcomes.map(({ id, name, isNew }) => [id, name, isNew])).toEqual([
      [1, 'Club night', true],
      [1, 'Club night', false],
      [2, 'Club night (imported)', true],
      [2, 'Club night (imported)', false],
    ]);
    expect(away.library.entries.list()).toHaveLength(2);
    expect(away.library.tournaments.get(2).champions).toHaveLength(1);
    expect(await importTournamentFile(home.library, early)).toMatchObject({ isNew: false });
  });

  it('brings house bots in as strangers, until Ringside adds the very same files itself', async () => {
    const [home, away] = [await freshServices(), await freshServices()];
    await importTournamentFile(
      away.library,
      await tournamentIn(home, createDemoNight(home)).save('tournament'),
    );
    const standing = () =>
      new Set(
        away.library.entries
          .list()
          .flatMap(({ isHouse, current }) => [
            isHouse,
            away.library.trials.unapprovedAmong([current.id]).size === 0,
          ]),
      );
    expect(standing()).toEqual(new Set([false]));
    addHouseBots(away, 'scriptbot');
    expect(standing()).toEqual(new Set([true]));
  });

  it('leaves the library and an earlier file as they were when it is cancelled', async () => {
    const [home, away] = [await freshServices(), await freshServices()];
    const cup = shortTournament(home, ['Ada', 'Bob']);
    await cup.play();
    const path = await cup.save('tournament');
    const cancelled = () => {
      const stop = new AbortController();
      return { signal: stop.signal, onProgress: () => stop.abort() };
    };
    await expect(importTournamentFile(away.library, path, cancelled())).rejects.toThrow(/abort/);
    expect(away.library.entries.list()).toEqual([]);

    writeFileSync(path, 'earlier');
    const order = { id: cup.id, kind: 'tournament', scheme: 'dark' } as const;
    await expect(exportTournament(home, order, path, cancelled())).rejects.toThrow(/abort/);
    expect(readFileSync(path, 'utf8')).toBe('earlier');
    expect(readdirSync(dirname(path))).toEqual(['night.ringside']);
    await expect(exportTournament(home, order, join(path, 'x'))).rejects.toThrow('not a folder');
  });

  it.each(['heats', 'single', 'double', 'round-robin', 'swiss', 'groups'])(
    'drops nothing from the plan or log of %s',
    (format) => {
      const plan = planFor(format, 9, { thirdPlace: true });
      const { log } = new PaperTournament(plan).play();
      expect(planSchema.parse(stored(plan))).toEqual(stored(plan));
      // The simulated matches have no real results.
      const rulings = log.filter(({ type }) => type !== 'result');
      expect(rulings.map((entry) => logEntrySchema.parse(entry))).toEqual(rulings);
    },
  );
});
