import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { commandLine } from '../support/cli';
import { startRoom } from '../support/room-command';
import { spendAMinute } from './crowd';
import { report } from './measure';

/** Only the main thread's time: the others play as many matches as they can, however many came. */
const costProbe = `
import { writeFileSync } from 'node:fs';
import { isMainThread } from 'node:worker_threads';
// Programs that the room starts elsewhere would not find this file.
delete process.env.NODE_OPTIONS;
if (isMainThread && process.argv.includes('room')) {
  process.on('SIGINT', () => {
    const { user, system } = process.threadCpuUsage();
    const cost = { cpuMs: (user + system) / 1000, megabytes: process.resourceUsage().maxRSS / 1024 };
    writeFileSync('cost.json', JSON.stringify(cost));
  });
}`;

async function roomOf(peopleCount: number) {
  const cli = commandLine({ 'probe.mjs': costProbe }, { NODE_OPTIONS: '--import ./probe.mjs' });
  const room = await startRoom(cli, '--game', 'battleai', '--port', '0', '--no-approval');
  const minute = await spendAMinute(room, peopleCount);
  room.run.kill('SIGINT');
  const failures = (await room.run).stderr.match(/(Ringside failed|sits out|cannot be played).*/g);
  return {
    ...minute,
    failures,
    ...JSON.parse(readFileSync(join(cli.folder, 'cost.json'), 'utf8')),
  };
}

test('a minute in a room of 100, and in one of 500', async () => {
  const few = await roomOf(100);
  report('95% of requests in a room of 100, ms', few.slowMs, { atMost: 200 }, few.detail);
  const many = await roomOf(500);
  expect([few.failures, many.failures]).toEqual([null, null]);
  const compare = (title: string, key: string, unit: string, more = '') =>
    report(
      `${title} in a room of 500, over one of 100`,
      many[key] / few[key],
      { atMost: 5 },
      `${many[key].toFixed(0)} and ${few[key].toFixed(0)} ${unit}${more}`,
    );
  compare('Peak memory', 'megabytes', 'MB');
  compare('The main thread’s CPU time', 'cpuMs', 'ms');
  compare('95% of requests', 'slowMs', 'ms', `; ${many.detail}`);
});
