import type { Page } from '@playwright/test';

/** The colour of a seat's card in the replay, as one of a canvas's pixels reads. */
export async function seatPixel(page: Page, number: number): Promise<number> {
  const badge = page.getByRole('list', { name: 'Standings' }).getByLabel(`Seat ${number}`);
  const fill = await badge.locator('path').getAttribute('fill');
  return Buffer.from(`${fill!.slice(1)}ff`, 'hex').readUInt32LE();
}
