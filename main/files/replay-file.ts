import { readFile, stat } from 'node:fs/promises';
import { gunzipSync, gzipSync } from 'node:zlib';
import { InputError } from '@shared/input-error';
import { limits, megabyte } from '@shared/limits';
import { Playback } from '@shared/replay/playback';
import {
  oversizedReplay,
  parseReplayJson,
  type Replay,
  unreadableReplay,
} from '@shared/replay/replay';
import { errorCode, withUserPath } from './file-errors';

/** Gzipped JSON: the same bytes in the library and in a file. */
export function packReplay(replay: Replay): Uint8Array {
  return gzipSync(JSON.stringify(replay));
}

export function unpackReplay(bytes: Uint8Array): Replay {
  return parseReplayJson(unzipped(bytes));
}

/** A replay that is known to play, or an `InputError` that names the file and its fault. */
export function readReplayFile(path: string): Promise<Replay> {
  return withUserPath(path, async () => {
    const file = await stat(path);
    if (!file.isFile()) throw new InputError('This path is not a file.');
    if (file.size > limits.replayBytes) {
      throw new InputError(
        `The file is larger than a replay’s limit of ${limits.replayBytes / megabyte} MB.`,
      );
    }
    return new Playback(unpackReplay(await readFile(path))).replay;
  });
}

function unzipped(bytes: Uint8Array): string {
  try {
    return gunzipSync(bytes, { maxOutputLength: limits.replayBytes }).toString('utf8');
  } catch (error) {
    throw new InputError(
      errorCode(error) === 'ERR_BUFFER_TOO_LARGE' ? oversizedReplay : unreadableReplay,
    );
  }
}
