// Usage: npm test [-- unit|e2e|package [arguments for that runner]]
import { buildIfStale } from './launcher/build.js';
import { fail, projectRoot } from './launcher/commands.js';
import { runOnModernNode } from './launcher/runtime.js';
import { runWindowTests } from './launcher/window-tests.js';

const suites = {
  unit: (args) =>
    runOnModernNode(['node_modules/vitest/vitest.mjs', 'run', ...args], { cwd: projectRoot }),
  e2e: (args) => runWindowTests(['--project=e2e', ...args]),
  package: (args) => runWindowTests(['--project=package', ...args]),
};

const [chosen, ...args] = process.argv.slice(2);
if (chosen && !Object.hasOwn(suites, chosen))
  fail(`No suite "${chosen}". Choose unit, e2e or package.`);
buildIfStale();
for (const name of chosen ? [chosen] : Object.keys(suites)) {
  if ((await suites[name](args)) !== 0) process.exitCode = 1;
}
