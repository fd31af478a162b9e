#!/usr/bin/env node
import { findWindowProblem } from './launcher/apparmor.js';
import { buildIfStale } from './launcher/build.js';
import { fail, foreground, isRoot, projectRoot, say } from './launcher/commands.js';
import { readyElectron, runCommandLine } from './launcher/runtime.js';
import { hasDisplay } from './launcher/system-packages.js';

const args = process.argv.slice(2);
buildIfStale();

if (hasDisplay()) {
  const electron = readyElectron();
  const problem = !args.includes('--no-sandbox') && findWindowProblem(electron);
  if (problem) fail(problem);
  if (isRoot) say('Chromium cannot use its sandbox as root, so the window opens without it.');
  const flags = isRoot ? ['--no-sandbox'] : [];
  // Editors built on Electron leave this set in their terminals.
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: undefined };
  process.exitCode = await foreground(electron, [...flags, projectRoot, ...args], { env });
} else {
  say('There is no display to open a window on, so here is the demo night in the terminal.\n');
  process.exitCode = await runCommandLine(['demo', ...args]);
}
