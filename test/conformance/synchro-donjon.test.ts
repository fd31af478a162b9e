import { it, expect } from 'vitest';
import { commandLine } from '../support/cli';
import { conformancePath, describeWithConformance } from '../support/conformance';
import { skipWithout } from '../support/services';

describeWithConformance('An original Synchro-donjon script', () => {
  it('scores its published total, unchanged and with no seed given', async (context) => {
    await skipWithout(context, 'python3');
    const script = conformancePath('synchro-donjon/ia3greed.py');
    expect(await commandLine().json('match', '--game', 'synchro-donjon', script)).toMatchObject({
      seed: '12648430',
      players: [{ score: 5475, status: 'ok', stats: { solved: 100 } }],
    });
  });
});
