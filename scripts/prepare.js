// npm runs this after `npm ci`, before `npm pack`, and when it installs from a git URL.
import {
  lstatSync,
  mkdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  unlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { buildIfStale } from './launcher/build.js';
import { capture, fail, projectRoot } from './launcher/commands.js';

function npm(...args) {
  const run = capture(process.execPath, [process.env.npm_execpath, ...args]);
  if (!run.succeeded) fail(run.stderr);
  return run.stdout.trim();
}

function installInto(folder, ...options) {
  const plainly = ['--global=false', '--ignore-scripts', '--no-audit', '--no-save'];
  npm('install', `--prefix=${folder}`, ...plainly, ...options);
}

/**
 * npm prepares a git URL by running `npm install` in a temporary clone, and lets `--global` leak
 * into that. The clone then gets no dependencies, and the half-made installation is replaced by a
 * link to the clone, which is about to be deleted. This undoes both.
 */
function mendGlobalGitInstall() {
  const installation = join(npm('root', '--global'), 'ringside');
  const isLink = lstatSync(installation, { throwIfNoEntry: false })?.isSymbolicLink();
  if (!isLink || realpathSync(installation) !== realpathSync(projectRoot)) return;

  unlinkSync(installation);
  mkdirSync(installation, { recursive: true });
  installInto(projectRoot, '--include=dev');

  // Only now, because the outer npm was still unpacking into this folder when it was replaced.
  rmSync(join(installation, 'node_modules'), { recursive: true, force: true });
  const manifest = JSON.parse(readFileSync(join(projectRoot, 'package.json'), 'utf8'));
  const { dependencies, peerDependencies } = manifest;
  writeFileSync(
    join(installation, 'package.json'),
    JSON.stringify({ dependencies, peerDependencies }),
  );
  installInto(installation);
}

const isPreparingClone = '_PACOTE_NO_PREPARE_' in process.env;
if (isPreparingClone && process.env.npm_config_global === 'true') mendGlobalGitInstall();
buildIfStale();
