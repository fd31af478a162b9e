import { foreground, projectRoot } from './commands.js';
import { readyElectron } from './runtime.js';
import { ensureVirtualDisplay, hasDisplay } from './system-packages.js';

/** Runs Playwright on the real window, under Xvfb when there is no display. */
export function runWindowTests(args, node = { program: process.execPath, env: {} }) {
  const options = {
    cwd: projectRoot,
    env: { ...process.env, ...node.env, RINGSIDE_ELECTRON: readyElectron() },
  };
  const playwright = ['node_modules/@playwright/test/cli.js', 'test', ...args];
  if (hasDisplay()) return foreground(node.program, playwright, options);
  ensureVirtualDisplay();
  options.env.RINGSIDE_VIRTUAL_DISPLAY = '1';
  const display = ['--auto-servernum', '--server-args=-screen 0 1920x1200x24'];
  return foreground('xvfb-run', [...display, node.program, ...playwright], options);
}
