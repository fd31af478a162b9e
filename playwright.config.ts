import { defineConfig } from '@playwright/test';

export default defineConfig({
  projects: [
    { name: 'e2e', testDir: 'test/e2e' },
    { name: 'package', testDir: 'test/package', workers: 1 },
  ],
  timeout: 180_000,
  expect: { timeout: 30_000 },
  workers: process.env.RINGSIDE_VIRTUAL_DISPLAY ? 2 : 1,
  reporter: 'list',
});
