// Usage: npm run package [-- --dir] [arguments for electron-builder]
import { buildIfStale } from './launcher/build.js';
import { capture, fail, foreground, projectRoot } from './launcher/commands.js';
import { distributionOf } from './launcher/find-electron.js';
import { readyElectron } from './launcher/runtime.js';

/** An unpacked app takes the Electron that the tests run on, and so downloads nothing. */
function electronAtHand() {
  const electron = readyElectron();
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: '1' };
  const version = capture(electron, ['--print', 'process.versions.electron'], { env });
  if (!version.succeeded) fail(`Electron does not run: ${version.stderr}`);
  return [
    `--config.electronDist=${distributionOf(electron)}`,
    `--config.electronVersion=${version.stdout.trim()}`,
  ];
}

const args = process.argv.slice(2);
buildIfStale();
process.exitCode = await foreground(
  process.execPath,
  [
    'node_modules/electron-builder/cli.js',
    ...args,
    ...(args.includes('--dir') ? electronAtHand() : []),
  ],
  { cwd: projectRoot },
);
