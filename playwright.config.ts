import { defineConfig } from '@playwright/test';

export default defineConfig({
  projects: [
    // First, so that the other worker has window tests to run while this one packs and installs.
    { name: 'package', testDir: 'test/package', workers: 1 },
    { name: 'e2e', testDir: 'test/e2e' },
  ],
  timeout: 180_000,
  expect: { timeout: 30_000 },
  workers: process.env.RINGSIDE_VIRTUAL_DISPLAY ? 2 : 1,
  reporter: 'list',
});
