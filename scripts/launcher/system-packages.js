import { capture, fail, isRoot, say } from './commands.js';

const electronPackages = [
  'libgtk-3-0',
  'libnss3',
  'libgbm1',
  // Ubuntu 24.04 renamed it, and there the old name alone is ambiguous.
  'libasound2t64 | libasound2',
  'libxss1',
  'libxtst6',
  'fonts-dejavu-core',
];

export function hasDisplay() {
  return process.platform !== 'linux' || !!(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);
}

export function ensureSystemLibraries(electron) {
  if (process.platform !== 'linux') return;
  const missing = capture('ldd', [electron]).stdout.match(/\S+(?= => not found)/g);
  if (missing) install(`Electron needs system libraries: ${missing.join(', ')}.`, electronPackages);
}

export function ensureVirtualDisplay() {
  if (capture('which', ['xvfb-run', 'xauth']).succeeded) return;
  install('With no display, the window tests need Xvfb.', ['xvfb', 'xauth']);
}

/** Changes the system only as root with no display, which means a container, not a desktop. */
function install(reason, packages) {
  const wanted = packages.join(', ');
  const command = `apt-get satisfy -y '${wanted}'`;
  if (!isRoot || hasDisplay()) fail(`${reason}\nOn Debian or Ubuntu, run: sudo ${command}`);
  say(`${reason}\nRunning: ${command}`);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  capture('apt-get', ['update'], { env });
  const run = capture('apt-get', ['satisfy', '-y', '--no-install-recommends', wanted], { env });
  if (!run.succeeded) fail(`That failed: ${run.stderr}`);
}
