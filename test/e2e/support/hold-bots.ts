import { existsSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { call } from './bridge';
import type { Ringside } from './ringside';

/** Ends its turn at once, unless `holdBots` is holding it. */
export const holdable = `const hold = require('path').join(__dirname, 'hold');
const act = () => (require('fs').existsSync(hold) ? setTimeout(act, 20) : console.log('PASS'));
act();`;

/** A time limit that a held bot does not run into. */
export const patientMs = 600_000;

/**
 * Keeps every `holdable` bot thinking, so that a test can act on a match in play however slow the
 * computer is. Returns how to let them go. The sign is a file in each build, which a sandboxed bot
 * can see.
 */
export async function holdBots(ringside: Ringside) {
  const statuses = async () => Object.values(await call(ringside.page, 'listStatuses', undefined));
  // A trial builds its bot, and would time out if it were held.
  await expect.poll(statuses).not.toContain('untried');
  const builds = join(ringside.folder, 'library/builds');
  const signs = readdirSync(builds)
    .map((build) => join(builds, build, 'source'))
    .filter((source) => existsSync(source))
    .map((source) => join(source, 'hold'));
  for (const sign of signs) writeFileSync(sign, '');

  return async () => {
    // Calls arrive in order, so after this one a pause that was just clicked has arrived too.
    await statuses();
    for (const sign of signs) rmSync(sign);
  };
}
