import { expect } from '@playwright/test';
import { matchKinds } from '@shared/lab/ladder';
import { median, report } from '../measure';
import { game, test } from './full-library';
import { act, type Spot, traced } from './tasks';

const section = (name: string): Spot => ['nav button', name];
const option = (name: string): Spot => ['[role=option]', name];

/** In order: each begins where the last ended. */
const steps: [title: string, target: Spot, shown: Spot, typed?: string][] = [
  ['Opening Entries', section('Entries'), ['article[aria-label="Bot 1"]']],
  ['Searching Entries', ['input[type=search]'], ['article[aria-label="Bot 90"]'], 'Bot 9'],
  ['Opening People', ['[role=tab]', 'People'], ['article[aria-label="Team 0"]']],
  ['Opening a profile', ['article[aria-label="Team 0"] button'], ['[aria-label="Best matches"]']],
  ['Opening Matches', section('Matches'), ['ul[aria-label=Matches] li']],
  ['Searching its bots', ['input[aria-label=Bot]'], option('Bot 900'), 'Bot 90'],
  ['Filtering it by a bot', option('Bot 900'), ['ul[aria-label=Matches] li', 'Bot 900']],
  ['Opening the Lab', section('Lab'), ['main button', 'Bot 199']],
  ['Opening Seasons', section('Seasons'), ['article', 'Every night']],
  ['Opening a season of 200 nights', ['main button', 'Every night'], ['tbody tr', 'Team']],
  ['Opening its nights', ['[role=tab]', 'Night by night'], ['thead', 'Night 200']],
  ['Opening Tournaments', section('Tournaments'), ['article', 'single of 16']],
  [
    'Opening New tournament with 1,024 entries',
    ['main button', 'New tournament'],
    ['[data-card], [data-far]'],
  ],
  ['Opening its formats', ['input[aria-label=Format]'], option('Round robin')],
  ['Choosing a round robin of 1,024', option('Round robin'), ['output', '523,776 matches']],
];

test('the screens of a full library', async ({ full }) => {
  await full.launch();
  const { page } = full;
  const samples = steps.map((): { ms: number; cpuMs: number; longestMs: number }[] => []);
  for (let round = 0; round < 3; round++) {
    // A new page has no answers cached.
    await page.evaluate(() => localStorage.clear());
    await page.reload();
    await page.locator('article').first().waitFor();
    for (const [index, [, ...step]] of steps.entries()) {
      const { result, window, main } = await traced(full, () => act(page, ...step));
      const longestMs = Math.max(window.longestCpuMs, main.longestCpuMs);
      samples[index].push({ ms: result, cpuMs: window.cpuMs + main.cpuMs, longestMs });
    }
  }
  for (const [index, [title]] of steps.entries()) {
    const [ms, cpuMs, longestMs] = (['ms', 'cpuMs', 'longestMs'] as const).map((key) =>
      median(samples[index].map((sample) => sample[key])),
    );
    const detail = `longest task ${longestMs.toFixed(0)} ms; by the clock ${ms.toFixed(0)} ms`;
    report(`${title}, CPU ms`, cpuMs, { atMost: 100 }, detail);
  }
});

test('the answers of a full library', async ({ full }) => {
  await full.launch();
  await full.page.locator('article').first().waitFor();
  const ask = (name: string, input?: object) =>
    traced(full, async () => {
      const { ms, answer } = await full.page.evaluate(
        async (request) => {
          const started = performance.now();
          const { ok, message } = await Reflect.get(window, 'ringside').call(...request);
          return { ms: performance.now() - started, answer: { ok, message } };
        },
        [name, input],
      );
      expect(answer).toEqual({ ok: true });
      return ms;
    });
  const questions: [string, object?][] = [
    ['listStatuses'],
    ['typicalMatchTime', { game }],
    ['listRatings', { game }],
    ['getLadder', { game, versions: 'each', counted: matchKinds }],
  ];
  for (const [name, input] of questions) {
    const runs = [await ask(name, input), await ask(name, input), await ask(name, input)];
    const longest = runs.map(({ main, window }) =>
      Math.max(main.longestCpuMs, window.longestCpuMs),
    );
    const times = runs.map(({ result }) => result);
    const detail = `answers in ${median(times).toFixed(0)} ms`;
    report(`Longest task for \`${name}\`, CPU ms`, median(longest), { atMost: 100 }, detail);
    if (name === 'listRatings' || name === 'getLadder') {
      const each = `in turn: ${times.map((ms) => ms.toFixed(0)).join(', ')} ms`;
      report(`The answer to \`${name}\`, ms`, median(times), { atMost: 150 }, each);
    }
  }
});
