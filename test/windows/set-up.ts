import { createHash } from 'node:crypto';
import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, relative, win32 } from 'node:path';
import { execa } from 'execa';

const projectRoot = join(import.meta.dirname, '../..');
const cache = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'ringside/windows');
const prefix = join(cache, 'wine');
export const driveC = join(prefix, 'drive_c');
const tools = join(driveC, 'tools');
/** No Western code page has these letters, and a user's name is in most paths. */
export const home = join(driveC, 'users/Иван 王');
export const installed = join(home, 'ringside');
const temporary = join(home, 'Temp');

export const onWindows = (path: string) => win32.join('C:', relative(driveC, path));

export const wineEnvironment = {
  WINEPREFIX: prefix,
  WINEDEBUG: '-all',
  // Wine would offer to download .NET and a browser, and would add to the desktop's menus.
  WINEDLLOVERRIDES: 'mscoree=;mshtml=;winemenubuilder.exe=',
  WINEPATH: String.raw`C:\tools;C:\tools\Library\lib\jvm\bin;C:\tools\Library\mingw-w64\bin`,
  LC_ALL: 'C.UTF-8',
};

const wine = execa({ env: wineEnvironment, stdio: 'ignore' });

/** Vitest's global set-up: a Windows with Ringside installed. Resolves to what shuts it down. */
export default async function setUp() {
  await requireProgram('wine', 'On Debian or Ubuntu, run: sudo apt install wine wine64');
  await keep(prefix, 'Wine', 'Windows 10, with no display', async () => {
    await wine`wineboot --init`;
    await wine`wine winecfg -v win10`;
    await wine`wine reg add ${String.raw`HKCU\Software\Wine\Drivers`} /v Graphics /d null /f`;
    mkdirSync(temporary, { recursive: true });
    for (const name of ['TEMP', 'TMP'])
      await wine`wine reg add ${String.raw`HKCU\Environment`} /v ${name} /d ${onWindows(temporary)} /f`;
    await wine`wineserver --wait`;
  });
  await Promise.all([installRuntimes(), installRingside()]);
  await supplyRandomBytes();

  // Whichever process first needs Wine's desktop lends it its pipes, which then never close.
  const desktop = wine({ reject: false })`wine notepad`;
  return async () => {
    // This ends what runs in this prefix, and nothing else.
    await wine({ reject: false })`wineserver --kill`;
    await desktop;
  };
}

function installRuntimes() {
  const packages = ['nodejs=22', 'python=3.13', 'openjdk=21', 'm2w64-gcc'];
  return keep(tools, 'Windows’ Node, Python, Java and MinGW', packages.join(), async () => {
    await requireProgram('micromamba', 'Install it from mamba.readthedocs.io.');
    await execa`micromamba create -y -q -p ${tools} --platform win-64 -c conda-forge ${packages}`;
  });
}

async function supplyRandomBytes() {
  const library = join(driveC, 'windows/system32/bcryptprimitives.dll');
  if (existsSync(library)) return;
  const source = join(tools, 'process-prng.c');
  cpSync(join(import.meta.dirname, 'process-prng.c'), source);
  // The user's own TEMP would break the compiler.
  const command = `set TMP=C:\\tools&& gcc -shared -o ${onWindows(library)} ${onWindows(source)}`;
  await wine`wine cmd /c ${command}`;
}

/** The files of npm's package, with the dependencies that npm chooses on Windows. */
async function installRingside() {
  const manifest = JSON.parse(readFileSync(join(projectRoot, 'package.json'), 'utf8'));
  const parts = manifest.files.filter((path) => !path.startsWith('!'));
  for (const part of [...parts, 'package.json', 'package-lock.json']) {
    rmSync(join(installed, part), { recursive: true, force: true });
    cpSync(join(projectRoot, part), join(installed, part), { recursive: true });
  }
  const lockfile = readFileSync(join(projectRoot, 'package-lock.json'), 'utf8');
  await keep(join(installed, 'node_modules'), 'Ringside’s dependencies', lockfile, async () => {
    const options = ['--os=win32', '--cpu=x64', '--omit=dev', '--omit=peer', '--ignore-scripts'];
    await execa('npm', ['ci', ...options, '--prefer-offline', '--no-audit'], { cwd: installed });
  });
}

/** Makes a folder, unless it was made whole from the same recipe before. */
async function keep(folder: string, name: string, recipe: string, make: () => Promise<void>) {
  const stamp = join(folder, `.made-${createHash('sha256').update(recipe).digest('hex')}`);
  if (existsSync(stamp)) return;
  console.log(`Setting up ${name} in ${cache}…`);
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(cache, { recursive: true });
  await make();
  writeFileSync(stamp, '');
}

async function requireProgram(name: string, remedy: string) {
  const { failed } = await execa(name, ['--version'], { reject: false });
  if (failed) throw new Error(`These tests need ${name}. ${remedy}`);
}
