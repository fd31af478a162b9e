import { defineConfig } from 'vitest/config';

const tests = {
  include: ['test/{shared,renderer,scripts,main,resources,conformance}/**/*.test.ts'],
  setupFiles: ['test/support/choose-node.ts'],
  // Generous, because tests compile and run real bots. No test asserts on time.
  testTimeout: 120_000,
  hookTimeout: 120_000,
  // Vitest would leave a core idle, which on two cores is half of them.
  maxWorkers: '100%',
  // A worker loads the source once, not once for each file. So a test must undo what it changes.
  isolate: false,
  // It imports a .wasm file, which Vite can load and older versions of Node cannot.
  server: { deps: { inline: ['chardetng-wasm'] } },
};

/** Those that start no process and open no library, and so need no build. */
const pureTests = { ...tests, include: ['test/{shared,renderer,scripts}/**/*.test.ts'] };

const benchmarks = {
  include: ['test/bench/*.bench.ts'],
  testTimeout: 3_600_000,
  fileParallelism: false,
  reporters: ['dot'],
};

const underWine = {
  include: ['test/windows/*.test.ts'],
  globalSetup: 'test/windows/set-up.ts',
  testTimeout: 600_000,
  reporters: ['verbose'],
};

export default defineConfig(({ mode }) => ({
  resolve: { tsconfigPaths: true },
  test: { bench: benchmarks, pure: pureTests, windows: underWine }[mode] ?? tests,
}));
