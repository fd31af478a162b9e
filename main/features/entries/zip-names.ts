import { isUtf8 } from 'node:buffer';
import { legacyHookDecode } from '@exodus/bytes/encoding.js';
import { detect } from 'chardetng-wasm/dist/chardetng_wasm.js';
import iconv from 'iconv-lite';
import { type Entry, getFileNameLowLevel } from 'yauzl';
import { latinCodePageOf } from './dos-code-pages';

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
  const decodeLegacy = decoderFor(sample);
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

function decoderFor(sample: Buffer): (bytes: Buffer) => string {
  const codePage =
    latinCodePageOf(sample) ?? (garbled.test(iconv.decode(sample, 'cp437')) ? null : 'cp437');
  if (codePage) return (bytes) => iconv.decode(bytes, codePage);
  const encoding = detect(sample);
  return (bytes) => legacyHookDecode(bytes, encoding);
}
