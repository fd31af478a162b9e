import { readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';

/** Where this copy of Ringside keeps its own files. */
export interface Installation {
  readonly version: string;
  readonly resources: string;
  readonly matchWorker: string;
  readonly analysisWorker: string;
  readonly backupWorker: string;
  /** The folder of the script and styles that go into an exported tournament. */
  readonly resultsPage: string;
  /** The folder that the room serves to entrants, with its `index.html`. */
  readonly roomPage: string;
}

/** `root` is the folder that holds package.json. */
export function installationAt(root: string): Installation {
  const manifest = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8')) as {
    version: string;
  };
  return {
    version: manifest.version,
    // Other programs cannot read inside an asar archive, so a packaged app keeps these beside it.
    resources: resolve(root, root.endsWith('.asar') ? '..' : '.', 'resources'),
    matchWorker: join(root, 'out/main/match-worker.js'),
    analysisWorker: join(root, 'out/main/analysis-worker.js'),
    backupWorker: join(root, 'out/main/backup-worker.js'),
    resultsPage: join(root, 'out/main/results-page'),
    roomPage: join(root, 'out/main/room-page'),
  };
}

export function gameResource(
  { resources }: Installation,
  game: string,
  ...parts: string[]
): string {
  return join(resources, 'games', game, ...parts);
}

/** The library's folder. The window and the command line must agree on it without Electron. */
export function dataFolder(chosen?: string): string {
  return resolve(chosen || process.env.RINGSIDE_DATA || join(applicationData(), 'Ringside'));
}

function applicationData(): string {
  if (process.platform === 'darwin') return join(homedir(), 'Library/Application Support');
  if (process.platform === 'win32')
    return process.env.APPDATA || join(homedir(), 'AppData/Roaming');
  return process.env.XDG_CONFIG_HOME || join(homedir(), '.config');
}
