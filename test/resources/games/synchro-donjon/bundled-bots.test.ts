import { expect, it } from 'vitest';
import { sharedRunner } from '../../../support/runner';
import { playBots, playHouseBots, skipWithout } from '../../../support/services';
import { starterFile } from '../../../support/starters';

const runner = sharedRunner();
const game = 'synchro-donjon';

it.each([
  ['Plodder', 2171],
  ['Shepherd', 3730],
  ['Slayer', 5475],
])('%s scores the published %i', async (name, score) => {
  const { result } = await playHouseBots(runner.services, game, [name], { seed: '12648430' });
  expect(result.players).toMatchObject([{ score, status: 'ok', stats: { solved: 100 } }]);
});

it.for(['python3', 'javascript', 'java', 'cpp'] as const)(
  'the %s starter clears the first boards as the published strategy does',
  async (language, context) => {
    await skipWithout(context, language);
    const path = starterFile(game, language);
    const terms = { seed: '12648430', settings: { boards: 4 } };
    const { bots, result } = await playBots(runner.services, game, [path], terms);
    expect(bots[0]!.language).toBe(language);
    expect(result).toMatchObject({
      turns: 39 + 67 + 70 + 62,
      players: [{ status: 'ok', stats: { solved: 4, damage: 50 + 90 + 40 + 60 } }],
    });
  },
);
