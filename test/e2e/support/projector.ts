import { expect, type Page } from '@playwright/test';
import type { Ringside } from './ringside';

export async function projectorOf({ app, page, pageErrors }: Ringside): Promise<Page> {
  await expect.poll(() => app.windows().length).toBe(2);
  const projector = app.windows().find((window) => window !== page)!;
  projector.on('pageerror', (error) => pageErrors.push(error.message));
  return projector;
}

export function stageOf(page: Page) {
  return page.getByRole('region', { name: 'Stage' });
}

export async function expectScene(page: Page, kind: string) {
  await expect(stageOf(page)).toHaveAttribute('data-scene', kind);
}

/** Whether anything keeps the computer from sleeping. */
export function isAwake({ app }: Ringside): Promise<boolean> {
  return app.evaluate(({ powerSaveBlocker }) =>
    [0, 1, 2].some((blocker) => powerSaveBlocker.isStarted(blocker)),
  );
}
