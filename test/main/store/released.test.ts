import { readdirSync, readFileSync } from 'node:fs';
import { join, parse } from 'node:path';
import { mapFormatOf } from '@shared/games/game-tools';
import { describe, expect, onTestFinished, test } from 'vitest';
import { readPlayableMap } from '@shared/maps/map-format';
import { Playback } from '@shared/replay/playback';
import { standingsOf } from '@shared/tournament/standings';
import { correct } from '@main/features/entries/corrections';
import { importTournamentFile } from '@main/features/exports/import-tournament';
import { readReplayFile, unpackReplay } from '@main/files/replay-file';
import { openServices, type Services } from '@main/services';
import { commandLine, projectRoot } from '../../support/cli';
import { findGame } from '../../support/games';
import { scratchFolder } from '../../support/scratch';
import { tournamentIn } from '../../support/short-tournament';
import { freshServices, installation } from '../../support/services';

const released = join(projectRoot, 'test/fixtures/released');

// `Playback` refuses a replay whose replies do not lead to its recorded result.
describe('what Ringside 0.1.0 saved', () => {
  const folder = join(released, '0.1.0');
  const recorded = JSON.parse(readFileSync(join(folder, 'recorded.json'), 'utf8'));

  function expectTheTournament(services: Services, id: number) {
    const bracket = tournamentIn(services, id).bracket();
    expect(bracket.edits).toHaveLength(1);
    const standings = standingsOf(bracket).map(({ entrant, rank }) => ({
      name: entrant.name,
      rank,
    }));
    expect(standings).toEqual(recorded.standings);
    const { entries, tournaments } = services.library;
    const places = tournaments.places(id);
    expect(places.map(({ entryId, rank }) => ({ name: entries.get(entryId).name, rank }))).toEqual(
      recorded.standings,
    );
  }

  test('its library opens whole', async () => {
    const cli = commandLine({
      'library/library.sqlite': readFileSync(join(folder, 'library.sqlite')),
    });
    const services = await openServices(installation, cli.data);
    const { entries, maps, matches } = services.library;
    expectTheTournament(services, 1);
    expect(entries.list()).toHaveLength(recorded.entries);
    expect(maps.list().map(({ name }) => name)).toContain('row');
    expect(matches.list(null, 500)).toHaveLength(recorded.matches);
    for (const { id, result } of matches.list(null, 500))
      expect(new Playback(unpackReplay(matches.packedReplay(id))).replay.result).toEqual(result);
    expect(services.library.gradings.get(1).groups[2]).toMatchObject({ hasHeldTitle: true });
    expect(services.library.comparisons.get(1).verdict?.headline).toBe('More matches are needed');
    await services.close();
    expect(await cli.json('compare', '--resume')).toMatchObject(recorded.compare);
    expect(await cli.json('grade', '--resume')).toMatchObject(recorded.grade);
  });

  test('its authors become people, and its history takes a correction', async () => {
    const services = await openServices(
      installation,
      scratchFolder({ 'library.sqlite': readFileSync(join(folder, 'library.sqlite')) }),
    );
    onTestFinished(() => services.close());
    const { library } = services;
    const entries = library.entries.list();
    expect(library.people.list().map(({ name }) => name)).toEqual([
      ...new Set(entries.flatMap(({ author }) => author || [])),
    ]);
    const made = entries.map(({ id, name }) =>
      correct(library, {
        kind: 'label-entry',
        entryId: id,
        name: `New ${name} #${id}`,
        author: 'Ana',
      }),
    );
    const [{ plan }, grading] = [library.comparisons.get(1), library.gradings.get(1)];
    const standings = standingsOf(tournamentIn(services, 1).bracket());
    expect(standings.map(({ rank }) => rank)).toEqual(recorded.standings.map(({ rank }) => rank));
    const names = [plan.new.label, plan.old.label, grading.reference.name];
    names.push(...standings.map(({ entrant }) => entrant.name));
    names.push(...grading.groups.flatMap(({ name, versionId }) => (versionId ? name : [])));
    for (const { id, result } of library.matches.list(null, 500)) {
      const { replay } = new Playback(unpackReplay(library.matches.packedReplay(id)));
      expect(replay.result).toEqual(result);
      names.push(...[...replay.bots, ...result.players].map(({ name }) => name));
    }
    expect(names.filter((name) => !name.startsWith('New '))).toEqual([]);
    for (const { id } of made.toReversed()) library.corrections.undo(id);
    expectTheTournament(services, 1);
  });

  test('its tournament file imports', async () => {
    const services = await freshServices();
    const { id, name } = await importTournamentFile(
      services.library,
      join(folder, 'night.ringside'),
    );
    expect(name).toBe('Corrected night');
    expectTheTournament(services, id);
  });

  test.each(Object.keys(recorded.replays))('its %s replay plays to its result', async (game) => {
    const { result } = await readReplayFile(join(folder, 'replays', `${game}.ringside-replay`));
    expect(result).toEqual(recorded.replays[game]);
  });

  test.each(readdirSync(join(folder, 'maps')))('its map %s is playable', (file) => {
    const text = readFileSync(join(folder, 'maps', file), 'utf8');
    expect(readPlayableMap(mapFormatOf(findGame(parse(file).name)), text).text).toBe(
      recorded.maps[file],
    );
  });
});

describe('what was saved with library schema 14 and the second way to draw', () => {
  const folder = join(released, 'schema-14');
  const recorded = JSON.parse(readFileSync(join(folder, 'recorded.json'), 'utf8'));
  const { playedCount, fixtures, standings } = recorded;

  async function resume(services: Services, id: number) {
    const tournament = tournamentIn(services, id);
    const before = tournament.bracket();
    const end = await tournament.play();
    return {
      playedCount: before.playedCount,
      fixtures: end.ties.flatMap(({ tie, matches }) =>
        matches.map(({ fixture: { seats, seed } }) => `${tie.id} ${seats.join()} ${seed}`),
      ),
      standings: standingsOf(end).map(({ entrant, rank }) => ({ name: entrant.name, rank })),
    };
  }

  test('its library keeps its people, corrections and drafts, and its tournament resumes', async () => {
    const services = await openServices(
      installation,
      scratchFolder({ 'library.sqlite': readFileSync(join(folder, 'library.sqlite')) }),
    );
    onTestFinished(() => services.close());
    services.approvals.waive();
    const { entries, people, mapDrafts } = services.library;
    expect(entries.list()).toMatchObject(recorded.entries);
    expect(people.list().map(({ name }) => name)).toEqual(recorded.people);
    expect(mapDrafts.list()).toMatchObject([{ unreadText: recorded.unreadText }]);
    expect(await resume(services, 1)).toEqual({ playedCount, fixtures, standings });
  });

  test('its tournament file imports and resumes', async () => {
    const services = await freshServices();
    const { id } = await importTournamentFile(services.library, join(folder, 'night.ringside'));
    expect(await resume(services, id)).toEqual({ playedCount, fixtures, standings });
  });
});
