import { isUtf8 } from 'node:buffer';
import { analyse } from 'chardet';
import { type Entry, getFileNameLowLevel } from 'yauzl';

const utf8Flag = 0x800;
const unicodePathField = 0x7075;
const eastAsianEncodings = ['Shift_JIS', 'GB18030', 'EUC-KR', 'Big5', 'EUC-JP'];
const sampleBytes = 16_384;

type Decode = (bytes: Buffer) => string;

/** Names a zip's entries, with forward slashes. Many tools do not say which encoding they used. */
export function entryNamer(entries: readonly Entry[]): (entry: Entry) => string {
  const legacy = new Set(entries.filter(isLegacy));
  const sample = Buffer.concat(
    [...legacy].flatMap(({ fileNameRaw }) => [fileNameRaw, Buffer.from(' ')]).slice(0, 400),
  );
  const decodeLegacy = legacy.size > 0 ? guessCodePage(sample) : dos;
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

/** Code page 437, the format's own default. */
const dos: Decode = (bytes) => getFileNameLowLevel(0, bytes, [], true);

function decoderFor(encoding: string): Decode {
  const decoder = new TextDecoder(encoding);
  return (bytes) => decoder.decode(bytes);
}

/** chardet knows no DOS code page, and is unsure of short texts, so spelling decides those. */
function guessCodePage(sample: Buffer): Decode {
  const eastAsian = analyse(sample.subarray(0, sampleBytes))
    .filter(({ name }) => eastAsianEncodings.includes(name))
    .map(({ name, confidence }) => ({ decode: decoderFor(name), confidence }))
    .find(({ decode }) => !decode(sample).includes('\ufffd'));
  if (eastAsian && eastAsian.confidence >= 50) return eastAsian.decode;

  const spellings: [Decode, RegExp][] = [
    [dos, /^\p{Script=Latin}{1,2}$/u],
    [decoderFor('windows-1252'), /^\p{Script=Latin}{1,2}$/u],
    [decoderFor('ibm866'), /^[а-яё]+$/iu],
  ];
  const plausible = spellings.find(([decode, word]) =>
    decode(sample)
      .match(/\P{ASCII}+/gu)
      ?.every((run) => word.test(run)),
  );
  return plausible?.[0] ?? eastAsian?.decode ?? dos;
}
