import { Playback } from '@shared/replay/playback';
import type { Replay } from '@shared/replay/replay';
import { expect, it } from 'vitest';
import { addHouseBots } from '@main/features/entries/house-bots';
import { sharedRunner } from '../../../support/runner';
import { scratchFile } from '../../../support/scratch';
import { playBots, playHouseBots, skipWithout } from '../../../support/services';
import { starterFile } from '../../../support/starters';

const runner = sharedRunner();
const game = 'scriptbot';

function story(replay: Replay): string[] {
  return new Playback(replay).events.map(({ text }) => text);
}

it.each([
  ['first', 0],
  ['last', 4],
])('the %s four house bots fight to a finish without a slip', async (_, from) => {
  const { services } = runner;
  const heat = addHouseBots(services, game).slice(from, from + 4);
  const replay = await playHouseBots(
    services,
    game,
    heat.map(({ name }) => name),
    {
      mapVersionId: services.library.maps.list().find((map) => map.game === game)!.versionId,
      settings: { rounds: 15 },
    },
  );

  const { players } = replay.result;
  expect(players.map(({ status }) => status)).toEqual(['ok', 'ok', 'ok', 'ok']);
  expect(players.filter(({ score }) => score > 0)).toHaveLength(1);
  expect(story(replay).join('\n')).not.toMatch(/walks into a trap|nobody|nowhere|cannot push/);
});

const languages = ['javascript', 'python3', 'python2', 'java', 'php'] as const;

it.for(languages)('the %s starter walks up to a bot and traps it', async (language, context) => {
  await skipWithout(context, language);
  const { services } = runner;
  const text = '#######\n#1  # #\n###   #\n####2##\n####!##\n#######\n';
  const map = services.library.maps.save({ game, name: 'Pit', text, isBuiltIn: false });
  const idler = scratchFile('idler.js', "console.log('PASS');");
  const replay = await playBots(services, game, [starterFile(game, language), idler], {
    mapVersionId: map.versionId,
    settings: { order: '12', rounds: 1 },
  });

  expect(replay.bots[0]!.language).toBe(language);
  expect(replay.result.players[0]).toMatchObject({ rank: 1, status: 'ok' });
  expect(story(replay)).toEqual([
    '{0} moves 2 cells east',
    '{0} moves 1 cell south',
    '{0} moves 1 cell east',
    '{0} shoves {1} into a trap',
  ]);
  expect(replay.steps.at(-1)).toMatchObject([
    { memory: '4', stderr: expect.stringContaining('call 4: 10 HP, 7 EP, PUSH S 1') },
  ]);
});
