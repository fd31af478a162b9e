import { resolve } from 'node:path';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  resolve: { alias: { '@shared': resolve(import.meta.dirname, 'shared') } },
  test: {
    include: ['test/{unit,conformance}/**/*.test.ts'],
    // Generous, because tests compile and run real bots. No test asserts on time.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
