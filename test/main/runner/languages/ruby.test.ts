import { expect, test } from 'vitest';
import { likelyFix } from '@main/features/trials/likely-fix';
import { sharedRunner } from '../../../support/runner';
import { skipWithout } from '../../../support/services';
import { gamesWithStarters, playStarter } from '../../../support/starters';

const runner = sharedRunner();

test.for(gamesWithStarters)('the starter for %s plays', async (game, context) => {
  await skipWithout(context, 'ruby');
  const { played, expected } = await playStarter(runner.services, game, 'ruby');
  expect(played).toEqual(expected);
});

test('a project finds its files in every usual way, and need not flush', async (context) => {
  await skipWithout(context, 'ruby');
  const played = await runner.playAlone({
    Gemfile: "gem 'rspec'",
    'bin/main.rb': `require 'bundler/setup'; require 'matrix'
      require_relative '../lib/one'; require 'two'; require './lib/three'
      4.times { gets }
      puts Vector[ONE, TWO, THREE].sum if __FILE__ == $0
      gets`,
    'lib/one.rb': 'ONE = 1',
    'lib/two.rb': 'TWO = 4',
    'lib/three.rb': 'THREE = 10',
  });
  expect(played).toMatchObject({ language: 'ruby', status: 'ok', replies: [{ lines: ['15'] }] });
});

test('a missing file of the bot’s own is explained', async (context) => {
  const code = "require_relative 'lib/plan'";
  await skipWithout(context, 'ruby');
  const text = (await runner.call({ 'bot.rb': code }, 1)).answers[0]!.stderr!;
  const symptoms = { protocol: 'per-action', status: 'crash', isBuilt: true } as const;
  expect(likelyFix({ ...symptoms, language: 'ruby', text })).toContain(
    'The file plan was not found.',
  );
});
