import { expect } from 'vitest';

// Runs before each test file. Where the tests run on Electron's Node, a JavaScript bot takes three
// times as long to start as on npm's. Only the tests of the runner and of the shipped bots need that.

const isAboutFeatures = /test[\\/]main[\\/](cli|features|play|store)[\\/]/.test(
  expect.getState().testPath!,
);
process.env.RINGSIDE_USE_JAVASCRIPT = (isAboutFeatures && process.env.npm_node_execpath) || '';
