import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { expect, test } from 'vitest';
import { languageName } from '@main/runner/languages/registry';
import { findGame } from '../support/games';
import { scratchFile } from '../support/scratch';
import { addBots, freshServices, playBots, skipWithout } from '../support/services';
import { gamesWithStarters, playStarter, starterFile, starterLanguages } from '../support/starters';
import { median, report, timed } from './measure';

test.for(['csharp', 'go'])('building another %s bot', async (language, context) => {
  await skipWithout(context, language);
  const services = await freshServices();
  const game = findGame('spider-attack');
  const starter = starterFile(game.id, language);
  const times: number[] = [];
  for (let copy = 0; copy < 6; copy++) {
    const text = readFileSync(starter, 'utf8').replaceAll('3000', `300${copy}`);
    const [entry] = await addBots(services, game.id, [scratchFile(basename(starter), text)]);
    const { ms, result } = await timed(() => services.builder.build(game, entry.current));
    expect(result.kind).toBe('built');
    times.push(ms / 1000);
  }
  expect(await services.sandboxes.weakness(language)).toBeNull();
  report(
    `Seconds to build another ${languageName(language)} bot`,
    median(times.slice(1)),
    { atMost: 3 },
    `the first took ${times[0].toFixed(1)} s, with the test of the sandbox`,
  );
});

test.for(starterLanguages)('the %s starters', async (language, context) => {
  await skipWithout(context, language);
  const services = await freshServices();
  for (const game of gamesWithStarters) {
    const { played, expected } = await playStarter(services, game, language);
    expect(played).toEqual(expected);
  }
  const starter = starterFile('spider-attack', language);
  const { steps } = await playBots(services, 'spider-attack', [starter, starter]);
  const [first, ...later] = steps.map((replies) => Math.max(...replies.map(({ ms }) => ms)));
  report(
    `The slowest reply of the ${languageName(language)} starter in Spider Attack, in ms`,
    Math.max(...later),
    { atMost: 50 },
    `${later.length} turns after the first, which took ${first.toFixed(0)} ms`,
  );
});
