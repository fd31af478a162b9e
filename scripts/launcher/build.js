import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { capture, fail, projectRoot, say } from './commands.js';

const sourceFolders = ['main', 'renderer', 'shared', 'docs', 'resources'];
/** The rest of `resources` is read as Ringside runs. These may be built into the manual. */
const builtResources = /(\.md|\.svg|referee\.js|\.schema\.json)$/;
const builderSettings = 'electron.vite.config.ts';
const looseFiles = [
  'package.json',
  builderSettings,
  'scripts/launcher/apparmor.js',
  'README.md',
  'LICENSE',
];
const stampFile = join(projectRoot, 'out/sources.sha256');
/** Where Node keeps the code that it has compiled, so that a command starts sooner the next time. */
export const compileCache = join(projectRoot, 'node_modules/.cache/ringside');

export function buildIfStale() {
  // An installed copy comes built, and without its sources.
  if (!existsSync(join(projectRoot, builderSettings))) return;
  const fingerprint = fingerprintSources();
  if (existsSync(stampFile) && readFileSync(stampFile, 'utf8') === fingerprint) return;

  const builder = join(projectRoot, 'node_modules/electron-vite/bin/electron-vite.js');
  if (!existsSync(builder)) fail('Dependencies are missing. Run `npm ci` first.');
  say('Building Ringside…');
  const build = capture(process.execPath, [builder, 'build'], { cwd: projectRoot });
  if (!build.succeeded) fail(build.stdout + build.stderr);
  rmSync(compileCache, { recursive: true, force: true });
  writeFileSync(stampFile, fingerprint);
}

/** By content, as a checkout or a copy changes modification times without changing anything. */
function fingerprintSources() {
  const files = sourceFolders
    .flatMap((name) =>
      readdirSync(join(projectRoot, name), { recursive: true, withFileTypes: true }),
    )
    .filter((item) => item.isFile())
    .map((item) => relative(projectRoot, join(item.parentPath, item.name)))
    .filter((file) => !file.startsWith('resources') || builtResources.test(file));
  const hash = createHash('sha256');
  for (const file of [...looseFiles, ...files].sort((a, b) => a.localeCompare(b, 'en'))) {
    hash.update(file).update(readFileSync(join(projectRoot, file)));
  }
  return hash.digest('hex');
}
