import { expect } from 'vitest';

// Runs before each test file. Where the tests run on Electron's Node, a JavaScript bot takes three
// times as long to start as on npm's. Only the tests of the runner and of its hosts need that.

const isAboutRunner = /test[\\/](main[\\/]runner|resources[\\/]runtimes)[\\/]/.test(
  expect.getState().testPath!,
);
process.env.RINGSIDE_USE_JAVASCRIPT = (!isAboutRunner && process.env.npm_node_execpath) || '';
