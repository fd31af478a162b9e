// Usage: npm test [-- pure|unit|e2e|package|git-url|windows [arguments for that runner]]
import { buildIfStale } from './launcher/build.js';
import { fail, projectRoot } from './launcher/commands.js';
import { runOnModernNode } from './launcher/runtime.js';
import { runWindowTests } from './launcher/window-tests.js';

const runVitest = (args) =>
  runOnModernNode(['node_modules/vitest/vitest.mjs', 'run', ...args], { cwd: projectRoot });

const suites = {
  pure: (args) => runVitest(['--mode=pure', ...args]),
  unit: runVitest,
  e2e: (args) => runWindowTests(['--project=e2e', ...args]),
  package: (args) => runWindowTests(['--project=package', ...args]),
  'git-url': (args) => runWindowTests(['--project=git-url', ...args]),
  windows: (args) => runVitest(['--mode=windows', ...args]),
};

const [chosen, ...args] = process.argv.slice(2);
if (chosen && !Object.hasOwn(suites, chosen))
  fail(`No suite "${chosen}". Choose one of: ${Object.keys(suites).join(', ')}.`);
if (chosen !== 'pure') buildIfStale();
// The unit suite includes the pure tests, and one run of Playwright takes both of its suites.
const usual = [runVitest, () => runWindowTests(['--project=package', '--project=e2e'])];
for (const run of chosen ? [suites[chosen]] : usual) {
  if ((await run(args)) !== 0) process.exitCode = 1;
}
