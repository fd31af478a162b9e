import { extname, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { app } from 'electron';
import { z } from 'zod';
import { exportKinds } from '@shared/exports/kinds';
import { replayExtensions } from '@shared/replay/replay';
import { announce } from './announcements';

const extensions: readonly string[] = [...replayExtensions, exportKinds.tournament.extension];
const handOverSchema = z.object({ paths: z.array(z.string()) });

/** Files wait here, because they can arrive before there is a page to tell. */
const waiting: string[] = [];

/**
 * Takes the files that the system asks Ringside to open, from now on. False when this library
 * already has a window, which has then been handed this launch's files.
 */
export function becomeOnlyInstance(): boolean {
  const paths = filesAmong(process.argv.slice(1));
  if (!app.requestSingleInstanceLock({ paths })) return false;
  waiting.push(...paths);
  app.on('second-instance', (_event, _arguments, _folder, handOver) =>
    offer(handOverSchema.safeParse(handOver).data?.paths ?? []),
  );
  // macOS names files in an event, never as arguments.
  app.on('open-file', (event, path) => {
    event.preventDefault();
    offer([path]);
  });
  return true;
}

export function takeOpenedFiles(): string[] {
  return waiting.splice(0);
}

function offer(paths: readonly string[]): void {
  waiting.push(...paths);
  if (app.isReady()) announce({ type: 'files-opened' });
}

function filesAmong(args: readonly string[]): string[] {
  return args
    .filter((arg) => !arg.startsWith('-'))
    .filter((arg) => extensions.includes(extname(arg).slice(1).toLowerCase()))
    .map(pathOf);
}

/** A Linux desktop may pass an address. One that is no local path is left for the reader to refuse. */
function pathOf(arg: string): string {
  try {
    return arg.startsWith('file://') ? fileURLToPath(arg) : resolve(arg);
  } catch {
    return arg;
  }
}
