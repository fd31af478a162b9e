import { expect, type Page } from '@playwright/test';
import axe from 'axe-core';

const schemes = ['dark', 'light'] as const;
export type Scheme = (typeof schemes)[number];

/** The serious and critical faults that axe-core finds in the page as it stands, one a line. */
export async function seriousFaults(page: Page): Promise<string[]> {
  // Evaluated, not added as a script, which the window's content policy would refuse.
  if (!(await page.evaluate(`'axe' in globalThis`))) await page.evaluate(axe.source);
  // Text that is still fading in or out has no contrast worth measuring. A tooltip's fade starts
  // some frames after its cause, so the animations alone do not tell.
  await expect
    .poll(() =>
      page.evaluate(`[...document.querySelectorAll('[role=tooltip]')]
    .every((tooltip) => getComputedStyle(tooltip).opacity === '1')`),
    )
    .toBe(true);
  await page.evaluate(`Promise.allSettled(
    document.getAnimations()
      .filter(({ effect }) => effect.getComputedTiming().endTime < 3000)
      .map(({ finished }) => finished),
  ).then(() => {})`);
  const violations = await page.evaluate<axe.Result[]>(
    `axe.run({ resultTypes: ['violations'] }).then(({ violations }) => violations)`,
  );
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary = '' }) =>
        `${id}: ${html.slice(0, 200)} ${failureSummary}`.replaceAll(/\s+/g, ' '),
      ),
    );
}

/** Restyles the page where it stands, without a trip to Settings. */
async function showIn(page: Page, scheme: Scheme) {
  await page.evaluate(`document.documentElement.dataset.mantineColorScheme = '${scheme}'`);
}

/** Checks the screen in both themes. A failure is soft, so that one tour lists every fault. */
export async function expectAccessible(page: Page, screen: string) {
  const before = await page.locator('html').getAttribute('data-mantine-color-scheme');
  for (const scheme of schemes) {
    await showIn(page, scheme);
    expect.soft(await seriousFaults(page), `${screen}, ${scheme}`).toEqual([]);
  }
  await showIn(page, before as Scheme);
}
