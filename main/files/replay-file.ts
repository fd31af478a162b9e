import { gunzipSync, gzipSync } from 'node:zlib';
import { InputError } from '@shared/input-error';
import { limits, megabyte } from '@shared/limits';
import { parseReplay, type Replay } from '@shared/replay/replay';
import { errorCode } from './file-errors';

/** Gzipped JSON: the same bytes in the library and in a file. */
export function packReplay(replay: Replay): Uint8Array {
  return gzipSync(JSON.stringify(replay));
}

export function unpackReplay(bytes: Uint8Array): Replay {
  return parseReplay(readJson(bytes));
}

function readJson(bytes: Uint8Array): unknown {
  try {
    return JSON.parse(gunzipSync(bytes, { maxOutputLength: limits.replayBytes }).toString('utf8'));
  } catch (error) {
    throw new InputError(
      errorCode(error) === 'ERR_BUFFER_TOO_LARGE'
        ? `This replay unpacks to more than the limit of ${limits.replayBytes / megabyte} MB.`
        : 'This is not a Ringside replay, or it was cut short.',
    );
  }
}
