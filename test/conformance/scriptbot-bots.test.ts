import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { unpackReplay } from '@main/files/replay-file';
import { commandLine } from '../support/cli';
import { conformancePath, describeWithConformance } from '../support/conformance';
import { skipWithout } from '../support/services';

const bot = (name: string) => conformancePath('scriptbot', 'bots', name);
const onMap3 = ['match', '--game', 'scriptbot', '--map', 'map3', '--set', 'order=1234'];

describeWithConformance("the Scriptbot contest's own bots", () => {
  test('give the published row for map 3, with one transcript warm and cold', async (context) => {
    await skipWithout(context, 'java', 'python2', 'python3');
    const files = ['Assassin.java', 'best_opportunity.py', 'avoider.py', 'gotta_finish_eating.py'];
    const cli = commandLine();
    const play = async (...options: string[]) => {
      const result = await cli.json(...onMap3, ...options, '--replay=saved', ...files.map(bot));
      const { steps } = unpackReplay(readFileSync(join(cli.folder, 'saved')));
      return { ...result, transcript: steps.flat().map((reply) => ({ ...reply, ms: 0 })) };
    };
    const { players, transcript } = await play();
    expect(transcript).toEqual((await play('--cold')).transcript);
    const dead = { hp: 0, damageDealt: 0, damageTaken: 0 };
    expect(players).toMatchObject([
      { name: 'Assassin', status: 'ok', stats: dead },
      {
        name: 'best_opportunity',
        status: 'ok',
        rank: 1,
        stats: { ...dead, hp: 10, damageDealt: 30 },
      },
      { name: 'avoider', status: 'ok', stats: dead },
      { name: 'gotta_finish_eating', status: 'ok', stats: dead },
    ]);
  });

  test('the entry as it was posted crashes, and its TypeError is shown', async (context) => {
    await skipWithout(context, 'python2', 'python3');
    const cli = commandLine({ 'close.txt': '#####\n#12 #\n#####\n' });
    const bots = [bot('best_opportunity_as_posted.py'), bot('gotta_finish_eating.py')];
    const run = await cli.run(
      'match',
      '--game=scriptbot',
      '--map=close.txt',
      '--set=rounds=1',
      ...bots,
    );
    expect(run.exitCode).toBe(0);
    expect(run.stderr).toMatch(/best_opportunity_as_posted \(crash\)[^]*TypeError/);
  });
});
