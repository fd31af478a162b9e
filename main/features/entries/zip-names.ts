import { isUtf8 } from 'node:buffer';
import { legacyHookDecode } from '@exodus/bytes/encoding.js';
import { detect } from 'chardetng-wasm/dist/chardetng_wasm.js';
import { type Entry, getFileNameLowLevel } from 'yauzl';

const utf8Flag = 0x800;
const unicodePathField = 0x7075;
const sampleBytes = 16_384;
/** Symbols, or more accents in a row than a word has. */
const garbled = /[^\p{ASCII}\p{Script=Latin}]|\P{ASCII}{3}|(\P{ASCII}\p{ASCII}){3}/u;

/** Names a zip's entries, with forward slashes. Many tools do not say which encoding they used. */
export function entryNamer(entries: readonly Entry[]): (entry: Entry) => string {
  const legacy = new Set(entries.filter(isLegacy));
  const sample = Buffer.concat(
    [...legacy].flatMap(({ fileNameRaw }) => [fileNameRaw, Buffer.from(' ')]).slice(0, 400),
  ).subarray(0, sampleBytes);
  // The format's own default is code page 437, which the web never used and `detect` does not know.
  const encoding = garbled.test(inCodePage437(sample)) ? detect(sample) : null;
  const decodeLegacy = (bytes: Buffer) =>
    encoding ? legacyHookDecode(bytes, encoding) : inCodePage437(bytes);
  return (entry) => {
    const name = legacy.has(entry)
      ? decodeLegacy(entry.fileNameRaw)
      : getFileNameLowLevel(utf8Flag, entry.fileNameRaw, entry.extraFields, true);
    return name.replaceAll('\\', '/').normalize();
  };
}

function isLegacy({ fileNameRaw, extraFields }: Entry): boolean {
  return !isUtf8(fileNameRaw) && extraFields.every(({ id }) => id !== unicodePathField);
}

function inCodePage437(bytes: Buffer): string {
  return getFileNameLowLevel(0, bytes, [], true);
}
