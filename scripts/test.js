// Usage: npm test [-- unit|e2e [arguments for that runner]]
import { buildIfStale } from './launcher/build.js';
import { fail, foreground, projectRoot } from './launcher/commands.js';
import { readyElectron, runOnModernNode } from './launcher/runtime.js';
import { ensureVirtualDisplay, hasDisplay } from './launcher/system-packages.js';

const suites = {
  unit: (args) =>
    runOnModernNode(['node_modules/vitest/vitest.mjs', 'run', ...args], { cwd: projectRoot }),
  e2e(args) {
    const options = {
      cwd: projectRoot,
      env: { ...process.env, RINGSIDE_ELECTRON: readyElectron() },
    };
    const playwright = ['node_modules/@playwright/test/cli.js', 'test', ...args];
    if (hasDisplay()) return foreground(process.execPath, playwright, options);
    ensureVirtualDisplay();
    const display = ['--auto-servernum', '--server-args=-screen 0 1920x1200x24'];
    return foreground('xvfb-run', [...display, process.execPath, ...playwright], options);
  },
};

const [chosen, ...args] = process.argv.slice(2);
if (chosen && !Object.hasOwn(suites, chosen)) fail(`No suite "${chosen}". Choose unit or e2e.`);
buildIfStale();
for (const name of chosen ? [chosen] : Object.keys(suites)) {
  if ((await suites[name](args)) !== 0) process.exitCode = 1;
}
