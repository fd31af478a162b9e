import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { sum } from '@shared/collections';
import type { Ringside } from '../../e2e/support/ringside';

/** Times are in microseconds. `tdur` leaves out the time for which the thread had no core. */
interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  dur?: number;
  tdur?: number;
  args?: { name?: string };
}

/** Does some work, and reads from Chromium's trace what it cost the window and the main process. */
export async function traced<Result>({ app, folder }: Ringside, work: () => Promise<Result>) {
  await app.evaluate(({ contentTracing }) =>
    contentTracing.startRecording({
      included_categories: ['toplevel'],
      excluded_categories: ['*'],
    }),
  );
  const result = await work();
  const file = join(folder, 'trace.json');
  await app.evaluate(({ contentTracing }, path) => contentTracing.stopRecording(path), file);
  const events: TraceEvent[] = JSON.parse(readFileSync(file, 'utf8')).traceEvents;
  return {
    result,
    window: tasksOn(events, 'CrRendererMain'),
    main: tasksOn(events, 'CrBrowserMain'),
  };
}

function tasksOn(events: TraceEvent[], threadName: string) {
  const threads = events.filter(
    ({ name, args }) => name === 'thread_name' && args?.name === threadName,
  );
  const tasks = events.filter(
    ({ name, pid, tid }) =>
      name === 'ThreadControllerImpl::RunTask' &&
      threads.some((thread) => thread.pid === pid && thread.tid === tid),
  );
  const cpuTimes = tasks.map(({ tdur = 0 }) => tdur / 1000);
  if (sum(cpuTimes) === 0) throw new Error(`The trace has no tasks on ${threadName}.`);
  return {
    cpuMs: sum(cpuTimes),
    longestCpuMs: cpuTimes.reduce((most, ms) => Math.max(most, ms)),
    longestMs: tasks.reduce((most, { dur = 0 }) => Math.max(most, dur / 1000), 0),
  };
}

/** An element, by CSS selector and by some of its text. */
export type Spot = readonly [selector: string, text?: string];

/**
 * Clicks or types, and gives the milliseconds until the frame that shows `shown` is drawn. It runs
 * inside the window, because Playwright's own searches would cost more than the work.
 */
export function act(page: Page, target: Spot, shown: Spot, typed?: string): Promise<number> {
  return page.evaluate(
    async (step) => {
      const frame = () =>
        new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      const waitFor = async ([selector, text = '']: Spot) => {
        for (const end = performance.now() + 120_000; performance.now() < end; await frame()) {
          const found = [...document.querySelectorAll<HTMLElement>(selector)].find(
            ({ textContent }) => textContent.includes(text),
          );
          if (found) return found;
        }
        throw new Error(`Nothing matches ${selector} ${text}`);
      };
      const element = await waitFor(step.target);
      const started = performance.now();
      if (step.typed === undefined) element.click();
      else {
        element.focus();
        document.execCommand('insertText', false, step.typed);
      }
      await frame();
      await waitFor(step.shown);
      return performance.now() - started;
    },
    { target, shown, typed },
  );
}
