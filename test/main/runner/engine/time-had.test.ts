import { expect, test } from 'vitest';
import { parsePs } from '@main/runner/engine/meters';
import { TimeHad } from '@main/runner/engine/time-had';

/** Each thread is `[ran, queued]`. */
function accounts(states: string, threads: Record<string, number[]>, more = {}) {
  const entries = Object.entries(threads).map(([id, [ranMs, queuedMs]]) => [
    id,
    { ranMs, queuedMs },
  ]);
  return { states, threads: new Map(entries), cpuMs: 0, ownQueuedMs: 0, ...more };
}
const atPrompt = accounts('S', { main: [500, 900] });

test.for([
  ['computes', accounts('R', { main: [600, 900] }), 100],
  ['sleeps', accounts('S', { main: [500, 900] }), 100],
  [
    'sleeps while Ringside waits for a core',
    accounts('S', { main: [500, 900] }, { ownQueuedMs: 90 }),
    100,
  ],
  ['is still waiting for a core', accounts('R', { main: [503, 900] }), 3],
  ['waits for the disk', accounts('D', { main: [503, 900] }), 3],
  ['waited for a core, and then slept', accounts('S', { main: [510, 970] }), 30],
  ['ran, and then needed Ringside', accounts('S', { main: [510, 900] }, { ownQueuedMs: 90 }), 10],
  ['waits for a child that has yet to run', accounts('SR', { main: [501, 900], child: [0, 0] }), 1],
  ['crowds itself out', accounts('RR', { main: [550, 950], other: [50, 50] }), 100],
  ['uses two cores', accounts('RR', { main: [600, 900], other: [100, 0] }), 100],
  ['works in threads that soon end', accounts('R', { main: [501, 900] }, { cpuMs: 100 }), 60],
  ['has ended', accounts('', {}), 0],
])('in 100 ms, a bot that %s has had its share', ([, reading, hadMs]) => {
  const had = new TimeHad(atPrompt, 0);
  had.add(reading, 100);
  expect(had.ms).toBe(hadMs);
});

test('a wait that the scheduler never books is left out of a reply’s time', () => {
  const had = new TimeHad(atPrompt, 0);
  had.add(accounts('R', { main: [500, 900] }), 300);
  had.add(accounts('R', { main: [510, 900] }), 600);
  had.add(accounts('S', { main: [520, 900] }), 610);
  expect([had.ms, had.waitedMs]).toEqual([20, 590]);
});

test('threads that took turns on one core are told from those that had a core each', () => {
  const overlap = (threads: Record<string, number[]>) => {
    const had = new TimeHad(atPrompt, 0);
    had.add(accounts('RR', threads), 100);
    return had.overlapMs;
  };
  expect(overlap({ main: [520, 980], compiler: [30, 70] })).toBe(20);
  expect(overlap({ main: [600, 900], compiler: [30, 0] })).toBe(0);
});

test('with only what macOS’s ps prints, a bot that wants a core is charged its CPU time', () => {
  const had = new TimeHad(parsePs('Ss     0:59.99\nS      0:00.01\n'), 0);
  had.add(parsePs('Ss     0:59.99\nR+     0:00.03\n'), 100);
  expect(had.ms).toBe(20);
  had.add(parsePs('Ss     1:00,00\nS      0:00,03\n'), 130);
  expect(had.ms).toBe(50);
});

test.for([
  [1005, true],
  [1100, false],
])(
  'with only the computer’s idle time, at %i, a bot is charged in full',
  ([idleMs, wasComputerFull]) => {
    const had = new TimeHad({ idleMs: 1000 }, 0);
    had.add({ idleMs }, 100);
    expect([had.ms, had.wasComputerFull]).toEqual([100, wasComputerFull]);
  },
);
