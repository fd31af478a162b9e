// Every feature, over every game. Nothing below the list of games asks which one it has.

import { readFileSync } from 'node:fs';
import { execa } from 'execa';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { range } from '@shared/collections';
import { exchangesUpTo, inputText, linesOf } from '@shared/debugging/inputs';
import { exportKindIds } from '@shared/exports/kinds';
import { resultsOf } from '@shared/exports/results';
import { resultsJson } from '@shared/exports/results-json';
import type { Game } from '@shared/games/game';
import { mapFormatOf } from '@shared/games/game-tools';
import { seatsInDuel } from '@shared/games/seats';
import { standardScheme } from '@shared/grading/scheme';
import type { ShowView } from '@shared/ipc/show';
import { withImages } from '@shared/maps/editing/symmetry';
import { generatedSides, generateMap } from '@shared/maps/generator/generate-map';
import { cellsHolding, gridFromText, gridToText, tileAt } from '@shared/maps/grid';
import type { EntryRecord } from '@shared/records/entries';
import { Playback } from '@shared/replay/playback';
import type { Clip } from '@shared/show/reel';
import { ReelPlayer } from '@shared/show/reel-player';
import { usualFormatOf } from '@shared/tournament/formats/format';
import { formatsFor } from '@shared/tournament/formats/registry';
import { askVersion } from '@main/features/debugging/ask-version';
import { openPosition } from '@main/features/debugging/position';
import { reproduce } from '@main/features/debugging/reproduce';
import { startersOf } from '@main/features/entries/starters';
import { importTournamentFile } from '@main/features/exports/import-tournament';
import { packFromFiles } from '@main/features/games/pack-from-files';
import { shippedPackFolders } from '@main/features/games/shipped-packs';
import { createGrading } from '@main/features/grading/create-grading';
import { gradingReport, marksCsv } from '@main/features/grading/report';
import { runGrading } from '@main/features/grading/run-grading';
import { planComparison } from '@main/features/lab/plan-comparison';
import { playLadder } from '@main/features/lab/play-ladder';
import { readComparison, runComparison } from '@main/features/lab/run-comparison';
import { checkBalance } from '@main/features/maps/check-balance';
import { importMap, saveDrawing } from '@main/features/maps/map-library';
import { Director } from '@main/features/show/director';
import { ExampleMatches } from '@main/features/show/example-match';
import { createTournament } from '@main/features/tournaments/plan-tournament';
import { versionStatuses } from '@main/features/trials/statuses';
import { TrialQueue } from '@main/features/trials/trial-queue';
import { readFolder } from '@main/files/read-folder';
import { unpackReplay } from '@main/files/replay-file';
import type { Services } from '@main/services';
import { findBoard } from '@renderer/viewer/boards/registry';
import { games } from '../../support/games';
import { barePack, botSaying } from '../../support/packs';
import { sharedRunner } from '../../support/runner';
import { scratchFile, scratchFolder } from '../../support/scratch';
import { installation } from '../../support/services';
import { materialOf, tournamentIn } from '../../support/short-tournament';

const [home, away] = [sharedRunner(), sharedRunner()];
const shipped = [...shippedPackFolders(installation).values()]
  .map((folder) => readFolder(folder))
  .map(packFromFiles);
const everyGame = [...games, ...[...shipped, barePack].map(({ game }) => game)];

beforeAll(() => void home.services.library.games.add(barePack));

test('these are all the games that the library has', () => {
  expect(home.services.library.games.list()).toEqual(everyGame);
});

describe.each(everyGame)('$name', (game) => {
  const seats = seatsInDuel(game);
  const names = ['Ada', 'Bo', 'Cy'].slice(0, Math.max(seats, 2));
  const terms = { game: game.id, seed: '1', settings: shortestSettings(game), timeLimitMs: 60_000 };
  let services: Services;
  let entries: EntryRecord[];
  /** It crashes at once, which keeps most games' matches short. */
  let quitter: EntryRecord;
  let mapVersionIds: number[];
  let cup: ReturnType<typeof tournamentIn>;

  const enter = (name: string, text: string) => {
    const files = [{ path: 'bot.js', content: Buffer.from(text) }];
    const source = { language: 'javascript', mainFile: 'bot.js', files } as const;
    return services.library.entries.save({ game: game.id, author: 'Club', name }, source).entry;
  };
  const create = (format: string, entrants: EntryRecord[]) => {
    const entryIds = entrants.map(({ id }) => id);
    const request = { ...terms, name: game.name, format, bestOf: 1, entryIds, mapVersionIds };
    return tournamentIn(services, createTournament(services.library, request));
  };
  const played = () =>
    cup.bracket().ties.flatMap((tie) => tie.matches.flatMap((match) => match.played ?? []));
  const playbackOf = ({ library }: Services, matchId: number) =>
    new Playback(unpackReplay(library.matches.packedReplay(matchId)));
  const storedMatches = () => services.library.matches.list(null, 1000).length;

  beforeAll(async () => {
    services = home.services;
    entries = names.map((name, index) => enter(name, botFor(services, game, index)));
    quitter = enter('Quitter', 'process.exit(1);');
    mapVersionIds = smallestMap(services, game).map(({ versionId }) => versionId);
    cup = create(usualFormatOf(game), [...entries, quitter]);
    await cup.play();
  });

  test('entries are put to trials, which leave nothing in the library', async () => {
    const before = [services.library.entries.list().length, storedMatches()];
    await new TrialQueue(services).wake();
    const statuses = await versionStatuses(services);
    expect([...entries, quitter].map(({ current }) => statuses.get(current.id))).toEqual([
      ...names.map(() => 'ready'),
      'failed',
    ]);
    expect([services.library.entries.list().length, storedMatches()]).toEqual(before);
  });

  test.for(formatsFor(game))('$name is played to its end', async ({ id }) => {
    const night = id === usualFormatOf(game) ? cup : create(id, entries.with(-1, quitter));
    await night.play();
    const { isFinished, matches } = resultsIn(services, night.id);
    expect(isFinished).toBe(true);
    expect(services.library.tournaments.get(night.id).champions).not.toEqual([]);
    const failing = matches.flatMap(({ players }) =>
      players.filter(({ status }) => status !== 'ok'),
    );
    expect(new Set(failing.map(({ name }) => name))).toEqual(new Set(['Quitter']));
  });

  test('an edit voids a match, which is played again', async () => {
    const [voided] = played();
    const tie = cup.bracket().ties.find(({ matches }) => matches[0]?.played)!.tie.id;
    await cup.change({ edit: { kind: 'replay', tie, fixture: 1 }, note: '' });
    expect(cup.bracket().isFinished).toBe(false);
    await cup.play();
    expect(cup.bracket().isFinished).toBe(true);
    expect(played().map(({ matchId }) => matchId)).not.toContain(voided.matchId);
  });

  test('the show runs from its opening to its awards, with commentary', async () => {
    const director = new Director(services.library, cup.id, { onView() {}, onWaiting() {} });
    onTestFinished(() => director.stop());
    const views: ShowView[] = [director.view];
    const clips: Clip[] = [];
    while (!director.view.isAtEnd && views.length < 200) {
      if (director.view.scene.kind === 'replay')
        clips.push(...(await watch(game, (from) => director.clip(director.view.cue, from))));
      director.direct('next');
      views.push(director.view);
    }
    const kinds = views.map(({ scene }) => scene.kind);
    expect(kinds).toEqual(expect.arrayContaining(['opening', 'briefing', 'result', 'podium']));
    expect(director.view.scene).toMatchObject({ kind: 'awards' });
    expect(clips.filter(({ isLast }) => isLast)).toHaveLength(played().length);
    expect(clips.flatMap(({ steps }) => steps.flatMap(({ line }) => line ?? []))).not.toEqual([]);
    expect(JSON.stringify(views.map(({ scene, moment }) => [scene, moment]))).not.toMatch(
      /undefined|NaN|\{\d\}/,
    );
  });

  test('the briefing has an example on a seed of its own, which is not stored', async () => {
    const before = [services.library.entries.list().length, storedMatches()];
    const examples = new ExampleMatches(services);
    const { plan } = cup.bracket();
    const clip = await examples.for(plan);
    expect(clip.opening).toMatchObject({ game: game.id, setup: { seats: game.seats.max } });
    expect(clip.opening!.setup.seed).not.toBe(plan.seed);
    expect(clip.steps.flatMap(({ replies }) => replies.map(({ kind }) => kind))).toContain('lines');
    expect(await watch(game, () => clip)).toEqual([clip]);
    expect(await examples.for(plan)).toBe(clip);
    expect([services.library.entries.list().length, storedMatches()]).toEqual(before);
  });

  test('a turn is inspected, reproduced outside Ringside, and put to another version', async () => {
    const [{ matchId, result }] = played();
    const playback = playbackOf(services, matchId);
    const end = playback.stateAt(playback.lastFrame);
    expect(playback.standingsOf(end).map(({ rank }) => rank)).toEqual(
      result.players.map(({ rank }) => rank),
    );
    expect(findBoard(playback.game).world(end, true).area.width).toBeGreaterThan(0);

    const { seat, step } = playback.replay.steps
      .flatMap((replies, step) => replies.map((reply) => ({ ...reply, step })))
      .filter(({ kind }) => kind === 'lines')
      .slice(0, 5)
      .at(-1)!;
    const exchanges = exchangesUpTo(playback, seat, step);
    const answer = linesOf(exchanges.at(-1)!.reply);
    expect(answer).not.toEqual([]);
    expect(inputText(game, exchanges)).not.toBe('');

    const place = { matchId, seat, step };
    const position = openPosition(services.library, place);
    const opinion = await askVersion(services, { ...place, versionId: position.version.id });
    expect(linesOf(opinion.reply)).toEqual(answer);

    const { command } = await reproduce(services, position, scratchFolder());
    // run.cmd does not cut off a bot at the end of its input.
    if (process.platform === 'win32') return;
    const { stdout } = await execa(command, { shell: true, lines: true });
    expect(stdout.slice(-answer.length)).toEqual(answer);
  });

  test('the lab compares two versions, and plays a ladder', async () => {
    const { library } = services;
    const plan = planComparison(library, {
      ...terms,
      newVersionId: entries[0].current.id,
      oldVersionId: quitter.current.id,
      fieldVersionIds: [],
      mapVersionIds,
      blocks: 1,
      marginElo: null,
    });
    const id = library.comparisons.create(plan);
    await runComparison(services, id);
    const { matchesPlayed, verdict, report } = readComparison(library, id);
    expect(matchesPlayed).toBeGreaterThanOrEqual(2);
    expect(report).toMatchObject({ matches: matchesPlayed, verdict });

    const before = storedMatches();
    await playLadder(services, game, 1);
    expect(storedMatches()).toBe(before + 2);
  });

  test('a class is graded against the reference bot', async () => {
    const handIns = range(2).map((index) => [`${names[index]}.js`, botFor(services, game, index)]);
    const id = await createGrading(services, {
      ...terms,
      name: 'Class',
      mapVersionIds,
      entries: scratchFolder(Object.fromEntries(handIns)),
      reference: quitter.current.id,
      classList: null,
      format: null,
      scheme: standardScheme,
    });
    await runGrading(services, id);
    const report = gradingReport(services, id);
    expect(report.progress.stage).toBe('finished');
    expect(report.assessments.map(({ meetings }) => meetings.length > 0)).toEqual([true, true]);
    expect(marksCsv(report)).toMatch(/Ada[^]*Bo|Bo[^]*Ada/);
  });

  test('every export names the entrants, and the page has every replay', async () => {
    const read = async (kind: string) => readFileSync(await cup.save(kind), 'utf8');
    for (const kind of exportKindIds.filter((id) => id !== 'png' && id !== 'tournament')) {
      const text = (await read(kind)).replace(/<script[^]*?<\/script>/g, '');
      for (const name of names) expect(text, kind).toContain(name);
      expect(text, kind).not.toMatch(/undefined|\bNaN\b|\[object/);
    }
    expect((await read('page')).match(/id="replay-\d+"/g)).toHaveLength(played().length);
  });

  test('a tournament file carries everything to another library', async () => {
    const { library } = away.services;
    const { id, renamed } = await importTournamentFile(library, await cup.save('tournament'));
    expect(renamed).toEqual([]);
    expect(library.tournaments.get(id).plan.game).toEqual(game);
    expect(resultsIn(away.services, id).matches).toEqual(resultsIn(services, cup.id).matches);
    expect(materialOf(away.services, id)).toEqual(materialOf(services, cup.id));
    const pictures = await Promise.all([
      cup.save('svg'),
      tournamentIn(away.services, id).save('svg'),
    ]);
    expect(readFileSync(pictures[1], 'utf8')).toBe(readFileSync(pictures[0], 'utf8'));
  });

  if (!game.maps) return;

  test('a symmetric map is generated, saved and read back', async () => {
    const format = mapFormatOf(game);
    const { min, max } = generatedSides(format.palette);
    const size = { width: Math.min(min + 8, max), height: Math.min(min + 8, max) };
    const symmetry = 'half-turn';
    const recipe = {
      ...size,
      symmetry,
      seed: 1,
      style: 'open',
      wallPercent: 20,
      featurePercent: 5,
    } as const;
    const grid = generateMap(format, recipe);
    expect([format.problems(grid), format.seats(grid)]).toEqual([[], game.seats.max]);
    const tile = format.judging.terrain.wall;
    const images = cellsHolding(grid, tile).flatMap((cell) =>
      withImages({ ...cell, tile }, size, symmetry, format.palette),
    );
    expect(new Set(images.map((image) => tileAt(grid, image)))).toEqual(new Set([tile]));

    const text = gridToText(grid);
    const map = saveDrawing(services.library, { id: null, game: game.id, name: 'Drawn', text });
    expect(map).toMatchObject({ text, isPlayable: true });
    const imported = await importMap(services.library, game.id, scratchFile('Drawn.txt', text));
    expect(imported).toMatchObject({ map, isNew: false });
  });

  test('a map’s balance is checked', async () => {
    const [map] = smallestMap(services, game);
    const versionIds = entries.map(({ current }) => current.id);
    const report = await checkBalance(services, {
      game: game.id,
      map,
      versionIds,
      seed: '1',
      seeds: 1,
    });
    const starts = mapFormatOf(game).seats(gridFromText(map.text));
    expect(report.matchesPlayed).toBe(starts);
    expect(report.wins).toHaveLength(starts);
  });
});

function shortestSettings({ settings }: Game) {
  const numbers = settings.filter((setting) => setting.kind === 'number');
  return Object.fromEntries(numbers.map(({ key, min }) => [key, min]));
}

/** The game's JavaScript starter. Only the bare pack has none. */
function botFor(services: Services, game: Game, index: number): string {
  const starter = startersOf(services, game).find(({ language }) => language === 'javascript');
  return starter
    ? `${Buffer.from(starter.files[0].content).toString()}// ${index}\n`
    : botSaying(index);
}

/** In a list, which is empty for a game with no maps. */
function smallestMap({ library }: Services, game: Game) {
  const maps = library.maps.builtIn(game);
  return maps.toSorted((one, other) => one.text.length - other.text.length).slice(0, 1);
}

function resultsIn({ library }: Services, id: number) {
  return JSON.parse(resultsJson(resultsOf(library.tournaments.get(id))));
}

/** Plays a replay to its end as the projector does, and gives the clips that it took. */
async function watch(game: Game, clipFrom: (step: number) => Clip | null): Promise<Clip[]> {
  const clips: Clip[] = [];
  const player = new ReelPlayer(findBoard(game), async (from) => {
    clips.push(clipFrom(from)!);
    return clips.at(-1)!;
  });
  for (let tick = 0; tick < 1000 && !player.hasEnded; tick++) {
    player.tick(500);
    await new Promise(setImmediate);
  }
  expect(player.hasEnded).toBe(true);
  return clips;
}
