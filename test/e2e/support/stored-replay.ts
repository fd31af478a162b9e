import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import type { Replay } from '@shared/replay/replay';
import type { Ringside } from './ringside';

/** The replay of a library that holds one match. */
export function storedReplay(ringside: Ringside): Replay {
  const script = `process.stdout.write(library.prepare('SELECT content FROM replays').get().content)`;
  return JSON.parse(gunzipSync(runOnLibrary(ringside, script)).toString());
}

export function replaceStoredReplay(ringside: Ringside, replay: unknown): void {
  const script = `library.prepare('UPDATE replays SET content = ?').run(require('node:fs').readFileSync(0))`;
  runOnLibrary(ringside, script, gzipSync(JSON.stringify(replay)));
}

/**
 * In a process of its own, as a second SQLite within the app would undo the first one's locks.
 * Electron runs it, as the Node that runs the tests may be too old to have SQLite.
 */
function runOnLibrary({ folder }: Ringside, script: string, input?: Buffer): Buffer {
  const open = `const library = new (require('node:sqlite').DatabaseSync)(process.argv[1], { timeout: 5000 })`;
  const file = join(folder, 'library', 'library.sqlite');
  const args = ['--no-warnings', '-e', `${open}; ${script}; library.close()`, file];
  return execFileSync(process.env.RINGSIDE_ELECTRON!, args, {
    env: { ...process.env, ELECTRON_RUN_AS_NODE: '1' },
    input,
  });
}
