import { join } from 'node:path';
import { compileCache } from './build.js';
import { foreground, projectRoot } from './commands.js';
import { findElectron, installedElectron } from './find-electron.js';
import { ensureSystemLibraries } from './system-packages.js';

/** An Electron executable that can start on this system. */
export function readyElectron() {
  const electron = findElectron();
  ensureSystemLibraries(electron);
  return electron;
}

/** Node 22.12 or newer, as execa and better-sqlite3 need: ours, or Electron's. */
export function modernNode() {
  const [major, minor] = process.versions.node.split('.').map(Number);
  if (major > 22 || (major === 22 && minor >= 12)) return { program: process.execPath, env: {} };
  return { program: readyElectron(), env: { ELECTRON_RUN_AS_NODE: '1' } };
}

export function runOnModernNode(args, options = {}) {
  const { program, env } = modernNode();
  const cache = { NODE_COMPILE_CACHE: compileCache };
  return foreground(program, args, {
    ...options,
    env: { ...cache, ...process.env, ...options.env, ...env },
  });
}

export function runCommandLine(args) {
  // Nothing can be passed on after a SIGKILL, so the command watches for the launcher's death.
  const env = { ...process.env, RINGSIDE_LAUNCHER_PID: String(process.pid) };
  // For `doctor`, which checks that the window can open.
  env.RINGSIDE_ELECTRON = installedElectron() ?? '';
  return runOnModernNode([join(projectRoot, 'out/main/cli.js'), ...args], { env });
}
