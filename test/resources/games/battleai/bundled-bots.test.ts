import { readFileSync } from 'node:fs';
import { verdictOn } from '@shared/maps/balance';
import { Playback } from '@shared/replay/playback';
import { expect, it } from 'vitest';
import { saveSubmission } from '@main/features/entries/add-entries';
import { addHouseBots, completeHouseBots, houseBotsOf } from '@main/features/entries/house-bots';
import { checkBalance } from '@main/features/maps/check-balance';
import { builtInMaps } from '@main/play/built-in-maps';
import { swapTeams } from '../../../support/battleai';
import { sharedRunner } from '../../../support/runner';
import { scratchFile, scratchFolder } from '../../../support/scratch';
import { freshServices, playBots, playHouseBots, skipWithout } from '../../../support/services';
import { starterFile } from '../../../support/starters';

const runner = sharedRunner();
const game = 'battleai';

it('has four maps that look the same from both seats', () => {
  const maps = builtInMaps(runner.services.library, game);
  expect(maps).toHaveLength(4);
  for (const { text } of maps) {
    const squares = text.replaceAll('\n', '').split('');
    const turned = squares.toReversed().map(swapTeams);
    expect(turned).toEqual(squares);
  }
});

it.each([0, 1])('the Strategist beats the Lecturer on every map from seat %i', async (seat) => {
  const { services } = runner;
  const names = ['Lecturer', 'Lecturer'].with(seat, 'Strategist');
  for (const map of builtInMaps(services.library, game)) {
    const { players } = (
      await playHouseBots(services, game, names, { mapVersionId: map.versionId })
    ).result;
    expect(players[seat], map.name).toMatchObject({ name: 'Strategist', rank: 1, status: 'ok' });
    expect(players[1 - seat], map.name).toMatchObject({ rank: 2, status: 'ok' });
  }
});

it('the house bots play enough different matches to find a lopsided map', async () => {
  const { services } = runner;
  const versionIds = addHouseBots(services, game).flatMap(({ name, current }) =>
    name === 'Strategist' ? [] : current.id,
  );
  const map = { name: 'Landlord', text: 'AMAMA\nMAMAM\nAMAMA\n-----\n----B\n' };
  const request = { game, map, versionIds, seed: '1', seeds: 12, starts: 2 };
  const report = await checkBalance(services, request);
  expect(report.failingBots).toEqual([]);
  expect(verdictOn(report).kind).toBe('lopsided');
});

it('a library with the first house bots gets the later ones, and no other game’s', async () => {
  const services = await freshServices();
  const { library } = services;
  for (const name of ['Lecturer', 'Strategist'])
    saveSubmission(
      library,
      game,
      houseBotsOf(services, library.games.get(game)).find((bot) => bot.name === name)!,
    );
  library.entries.setArchived(library.entries.list()[1]!.id, true);
  completeHouseBots(services);
  expect(library.entries.list()).toMatchObject([
    { name: 'Lecturer', versionCount: 1 },
    { name: 'Strategist', isArchived: true },
    { name: 'Raider', isHouse: true },
    { name: 'Gambler', isHouse: true },
  ]);
});

it.for(['python3', 'javascript', 'java', 'cpp', 'c'] as const)(
  'the %s starter marches on a base and takes it',
  async (language, context) => {
    await skipWithout(context, language, 'python3');
    const { services } = runner;
    const text = '#####\n#####\n#B---\n####-\n####A\n';
    const map = services.library.maps.save({ game, name: 'Lane', text, isBuiltIn: false });
    const idler = "import sys\nfor n, _ in enumerate(sys.stdin):\n  if n % 7 == 6: print('A1-A1')";
    const bots = [starterFile(game, language), scratchFile('idler.py', idler)];
    const replay = await playBots(services, game, bots, { mapVersionId: map.versionId });
    expect(replay.bots[0]!.language).toBe(language);
    expect(replay.result.players[0]).toMatchObject({ rank: 1, status: 'ok' });
    expect(new Playback(replay).events.at(-2)!.text).toBe("{0} destroys {1}'s base on B3");
  },
);

it('the two bots on the rules page play as they are printed', async (context) => {
  await skipWithout(context, 'python3', 'cpp');
  const page = readFileSync(new URL('../../../../docs/games/battleai.md', import.meta.url), 'utf8');
  const [python, cpp] = Array.from(page.matchAll(/```\w+\n([^]*?)```/g), ([, code]) => code!);
  const folder = scratchFolder({ 'first.py': python!, 'Settler.cpp': cpp! });
  const { services } = runner;
  const mapVersionId = builtInMaps(services.library, game)[0]!.versionId;
  const bots = [`${folder}/first.py`, `${folder}/Settler.cpp`];
  const { result } = await playBots(services, game, bots, { mapVersionId });
  expect(result.players).toMatchObject([
    { status: 'ok', stats: { units: 2 } },
    { status: 'ok', stats: { units: 1 } },
  ]);
});
