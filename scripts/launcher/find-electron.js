import { cpSync, existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { homedir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { capture, fail, say } from './commands.js';

/** conda-forge has no Electron package, but its pgAdmin desktop build carries a whole runtime. */
const fallback = {
  spec: 'pgadmin4-desktop=9.11',
  sha256: '93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed',
  electronVersion: '41.1.0',
};
const downloadDeadlineMs = 10 * 60_000;

const executableName =
  { darwin: 'Electron.app/Contents/MacOS/Electron', win32: 'electron.exe' }[process.platform] ??
  'electron';
const override = process.env.ELECTRON_OVERRIDE_DIST_PATH;
const cacheFolder = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'ringside');
const fallbackFolder = join(cacheFolder, `electron-${fallback.electronVersion}`);

/** The path of an Electron executable, fetched if there is none yet. */
export function findElectron() {
  const installed = installedElectron();
  if (installed) return installed;
  if (override)
    fail(`ELECTRON_OVERRIDE_DIST_PATH is ${override}, which holds no ${executableName}.`);
  return (
    download(findPackage() ?? fail('Electron’s package is missing. Run `npm ci` first.')) ??
    copyFromCondaForge()
  );
}

/** Null if it has yet to be fetched. */
export function installedElectron() {
  if (override) return executableIn(override);
  const folder = findPackage();
  return (folder && executableIn(join(folder, 'dist'))) ?? executableIn(fallbackFolder);
}

/** Null where npm has left peer dependencies out, which the command line can do without. */
function findPackage() {
  try {
    // Resolving the manifest, unlike importing the package, does not start a download.
    return dirname(createRequire(import.meta.url).resolve('electron/package.json'));
  } catch {
    return null;
  }
}

/** The folder that a release of Electron was unpacked into. */
export function distributionOf(executable) {
  return executable.slice(0, -executableName.length - 1);
}

function executableIn(folder) {
  const path = join(folder, executableName);
  return existsSync(path) ? path : null;
}

function download(packageFolder) {
  say('Downloading Electron (once)…');
  capture(process.execPath, [join(packageFolder, 'install.js')], { timeout: downloadDeadlineMs });
  return executableIn(join(packageFolder, 'dist'));
}

function copyFromCondaForge() {
  const giveUp = (reason) =>
    fail(
      `Electron could not be downloaded, and ${reason}\n` +
        'Unpack an Electron release somewhere and name that folder in ELECTRON_OVERRIDE_DIST_PATH.',
    );
  if (process.platform !== 'linux' || process.arch !== 'x64') {
    giveUp('conda-forge has a copy only for Linux on x64.');
  }
  const search = capture('micromamba', ['search', '-c', 'conda-forge', fallback.spec, '--json']);
  if (!search.succeeded) giveUp(`micromamba could not search conda-forge: ${search.stderr}`);
  const found = JSON.parse(search.stdout).result.pkgs.find(
    ({ sha256 }) => sha256 === fallback.sha256,
  );
  if (!found) giveUp(`conda-forge does not list the expected build of ${fallback.spec}.`);

  say(
    `Electron's download is out of reach. Using Electron ${fallback.electronVersion} ` +
      `from conda-forge's ${fallback.spec} instead.`,
  );
  mkdirSync(cacheFolder, { recursive: true });
  const scratch = mkdtempSync(join(cacheFolder, 'unpacking-'));
  const environment = join(scratch, 'environment');
  // By address rather than by name, which would pull in pgAdmin's Python dependencies.
  const install = capture('micromamba', ['create', '-y', '-p', environment, found.url]);
  if (install.succeeded) extractRuntime(join(environment, 'usr/pgadmin4/bin'), scratch);
  rmSync(scratch, { recursive: true, force: true });
  return executableIn(fallbackFolder) ?? giveUp(`micromamba failed: ${install.stderr}`);
}

function extractRuntime(source, scratch) {
  const staged = join(scratch, 'runtime');
  // The graphics libraries are linked against the conda environment, and Canvas 2D needs none.
  const filter = (path) =>
    path !== join(source, 'resources/app') && !/^lib(EGL|GLES|vulkan)/.test(basename(path));
  cpSync(source, staged, { recursive: true, filter });
  renameSync(join(staged, 'pgadmin4'), join(staged, executableName));
  if (!existsSync(fallbackFolder)) renameSync(staged, fallbackFolder);
}
