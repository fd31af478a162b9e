import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { correct } from '@main/features/entries/corrections';
import { addHouseBots } from '@main/features/entries/house-bots';
import { listSeasons, readSeason } from '@main/features/seasons/read-season';
import { Director } from '@main/features/show/director';
import { editTournament } from '@main/features/tournaments/edit-tournament';
import { openServices } from '@main/services';
import { commandLine } from '../../../support/cli';
import { addPaperEntry, addPaperNight } from '../../../support/paper-nights';
import { installation } from '../../../support/services';

/** Two finished nights of two games, and one that has not begun. */
async function club() {
  const cli = commandLine();
  const services = await openServices(installation, cli.data);
  onTestFinished(() => services.close());
  const { library } = services;
  const add = (author: string, name: string, game?: string) =>
    addPaperEntry(library, author, name, game);
  const first = [add('Ana', 'Axe'), add('Bo', 'Bow'), add('Ana', 'Awl'), add('', 'stray')];
  const second = [add('Bob', 'Web', 'spider-attack'), add('', 'stray', 'spider-attack')];
  const nights = [
    addPaperNight(library, 'March', first),
    addPaperNight(library, 'April', second),
    addPaperNight(library, 'May', first, 0),
  ] as const;
  const id = library.seasons.make({ name: 'Spring', add: nights });
  const table = (seasonId = id) =>
    readSeason(library, seasonId).standings.map(
      ({ rank, contender, points }) => `${rank} ${contender.label} ${points}`,
    );
  return { cli, services, library, id, first, second, nights, table };
}

describe('a season', () => {
  it('follows merges, new authors, rulings and their undoing', async () => {
    const { library, first, second, nights, table } = await club();
    const before = table();
    expect(before).toEqual([
      '1 Ana 10',
      '1 Bob 10',
      '3 Bo 6',
      '3 stray (Spider Attack) 6',
      '5 stray (Scriptbot Warz) 3',
    ]);
    const [personId, keptId] = [second[0]!.personId!, first[1]!.personId!];
    const made = [
      correct(library, { kind: 'merge-people', personId, keptId }),
      correct(library, { kind: 'label-entry', entryId: second[1]!.id, name: 'Net', author: 'Ana' }),
    ];
    expect(table()).toEqual(['1 Ana 16', '1 Bo 16', '3 stray 3']);

    const edit = { kind: 'exit', entrant: 1, exit: 'disqualified', isRetroactive: false } as const;
    await editTournament(library, nights[1], { edit, note: '' }, []);
    expect(table()).toEqual(['1 Ana 20', '2 Bo 6', '3 stray 3']);
    expect(listSeasons(library)).toMatchObject([{ leaders: [{ points: 20 }] }]);

    await editTournament(library, nights[1], { undo: 1 }, []);
    for (const correction of made.toReversed()) library.corrections.undo(correction!.id);
    expect(table()).toEqual(before);
  });

  it('keeps two people of one name apart, and lets house bots stand for themselves', async () => {
    const { services, library, first, table } = await club();
    correct(library, { kind: 'edit-person', personId: first[1]!.personId!, name: 'Ana' });
    const house = addHouseBots(services, 'scriptbot').slice(0, 2);
    const night = addPaperNight(library, 'June', [...first.slice(0, 2), ...house]);
    expect(table(library.seasons.make({ name: 'Summer', add: [night] }))).toEqual([
      '1 Ana (1) 10',
      '2 Ana (2) 6',
      ...house.map(({ name }) => `3 ${name} 3`).toSorted(),
    ]);
  });

  it('closes a show, and tells nothing of the night before its podium', async () => {
    const { library, id, nights, table } = await club();
    const other = library.seasons.make({ name: 'Year', add: [nights[0]], points: [3] });
    library.seasons.make({ name: 'Private', add: [nights[0]], closesShows: false });
    const open = () => new Director(library, nights[0], { onView() {}, onWaiting() {} });
    const director = open();
    director.hideResults();
    director.direct('skip-round');
    expect(table()).toEqual(['1 Bob 10', '2 stray 6']);
    director.direct('skip-round');
    director.direct('next');
    expect(director.view.scene.kind).toBe('podium');

    vi.useFakeTimers();
    onTestFinished(() => void vi.useRealTimers());
    director.direct('toggle-autoplay');
    vi.runAllTimers();
    // April has been played, and the room has not been shown it.
    const lines = [
      [10, 10],
      [6, 6],
      [3, 3],
    ].map((figures) => ({ figures }));
    expect(director.view).toMatchObject({ isAtEnd: true, scene: { title: 'Spring', lines } });
    expect(open().view.scene).toEqual(director.view.scene);

    library.seasons.change(id, { name: 'Spring cup' });
    director.refresh();
    expect(director.view.scene).toMatchObject({ title: 'Spring cup' });
    director.direct('previous');
    expect(director.view).toMatchObject({ isAtEnd: false, scene: { title: 'Year' } });
    for (const gone of [id, other]) library.seasons.remove(gone);
    director.refresh();
    expect(director.view.scene.kind).toBe('podium');
  });
});

describe('ringside season', () => {
  it('makes and changes one, and a refusal changes nothing', async () => {
    const { cli, library } = await club();
    expect(
      await cli.json('season', 'Cup', '--add', '1', '--add', '3', '--points', '5,3,1'),
    ).toEqual({
      standings: [
        { name: 'Ana', rank: 1, points: 5 },
        { name: 'Bo', rank: 2, points: 3 },
        { name: 'stray', rank: 3, points: 0.5 },
      ],
    });
    const { stdout } = await cli.run('season', 'Cup', '--remove', '1', '--add', '2', '--best', '1');
    expect(stdout).toContain('1 of 2 nights finished');
    expect(stdout).toMatch(/1 +Bob +5 +1\n +2 +stray +3 +1$/);

    const before = library.seasons.list();
    expect(before[0]).toMatchObject({ points: [5, 3, 1], best: 1, tournamentIds: [2, 3] });
    for (const [message, ...args] of [
      ['There is no tournament 9', 'New', '--add', '1', '--add', '9'],
      ['Tournament 1 is not in the season "Cup"', 'Cup', '--best', 'all', '--remove', '1'],
    ]) {
      const { exitCode, stderr } = await cli.run('season', ...args);
      expect([exitCode, stderr]).toEqual([2, expect.stringContaining(message!)]);
    }
    expect(library.seasons.list()).toEqual(before);
  });

  it('exports a page and a CSV file, in which names stay text', async () => {
    const { cli, library, id, first, nights } = await club();
    const name = '=1+<script>';
    correct(library, { kind: 'edit-person', personId: first[0]!.personId!, name });
    const june = addPaperNight(library, name, first.toReversed());
    library.seasons.change(id, { best: 1, add: [june], remove: [nights[1]] });
    const exported = async (file: string) => {
      expect((await cli.run('export', file, '--season', 'Spring')).exitCode).toBe(0);
      return readFileSync(join(cli.folder, file), 'utf8');
    };
    expect((await exported('spring.csv')).trim().split('\r\n')).toEqual([
      `"Rank","Name","Points","Points not counted","Nights played","1. March","2. May","3. ${name}"`,
      `1,"'${name}",10,6,2,10,,6`,
      '1,"stray",10,3,2,3,,10',
      '3,"Bo",6,3,2,6,,3',
    ]);
    const page = await exported('spring.html');
    expect(page).not.toContain('<script');
    expect(page).toContain('=1+&#60;script&#62;');
    expect(page).toContain('<s>6</s>');
    expect(page.match(/<polyline/g)).toHaveLength(3);
  });
});
