import { defineConfig } from '@playwright/test';
import { quickRuntimes } from './test/e2e/support/quick-runtimes';

export default defineConfig({
  projects: [
    // First, so that the other workers have window tests to run while this one packs and installs.
    { name: 'package', testDir: 'test/package', workers: 1 },
    // On a busy computer, a sliding button looks still to Playwright, and moves in mid-click.
    { name: 'e2e', testDir: 'test/e2e', use: { runtimes: quickRuntimes, motion: 'reduce' } },
    // npm fetches the tools and builds Ringside for each install.
    { name: 'git-url', testDir: 'test/git-url', workers: 1, timeout: 1_200_000 },
  ],
  timeout: 180_000,
  expect: { timeout: 30_000 },
  // A window test waits for frames and transitions, so two would leave two cores partly idle.
  workers: process.env.RINGSIDE_VIRTUAL_DISPLAY ? 3 : 1,
  reporter: 'list',
});
