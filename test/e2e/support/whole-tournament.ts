import { expect, type Page } from '@playwright/test';
import { call } from './bridge';

/** Waits until a show has played all its matches, looks at the results, and hides them again. */
export async function wholeTournament(desk: Page, id: number) {
  const runner = () => call(desk, 'jobRunner', { kind: 'tournament', id });
  await expect.poll(runner, { timeout: 120_000 }).toBe('nobody');
  await call(desk, 'revealResults', { id });
  const tournament = await call(desk, 'getTournament', { id });
  // By the desk's own buttons, so that the desk has seen both changes before the test goes on.
  await desk.getByRole('button', { name: 'Hide them again' }).click();
  await desk.getByRole('button', { name: 'End the show…' }).waitFor();
  expect(tournament.champions).not.toEqual([]);
  return tournament;
}
