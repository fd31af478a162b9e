import { games } from '@shared/games/registry';
import { kilobyte } from '@shared/limits';
import type { BotFile } from '@main/files/bot-source';
import { decodeText } from '@main/files/decode-text';

const bytesReadPerFile = 256 * kilobyte;

/** The ids of the games that this source looks written for. A guess, good enough for a hint. */
export function gamesResembled(files: readonly BotFile[]): string[] {
  const texts = files.map(({ content }) => decodeText(content.subarray(0, bytesReadPerFile)));
  return games
    .filter(({ telltale }) => texts.some((text) => telltale.test(text)))
    .map(({ id }) => id);
}
