import { getBOMEncoding, legacyHookDecode, normalizeEncoding } from '@exodus/bytes/encoding.js';
import { detect } from 'chardetng-wasm/dist/chardetng_wasm.js';
import { InputError } from '@shared/input-error';
import { quoted } from '@shared/words';

/** Reads bytes as Firefox does. UTF-16 with no byte-order mark comes out with NUL characters. */
export function decodeText(bytes: Uint8Array, encoding = detect(bytes)): string {
  return legacyHookDecode(bytes, encoding);
}

/** The name of the encoding that `decodeText` uses. A byte-order mark outranks the user's choice. */
export function encodingOf(bytes: Uint8Array, chosen = detect(bytes)): string {
  const name = normalizeEncoding(chosen);
  if (name) return getBOMEncoding(bytes) ?? name;
  throw new InputError(`${quoted(chosen)} is not a known encoding, such as utf-8 or windows-1251.`);
}

/** What a reader says of a file in which it finds NUL characters. */
export const notPlainText = 'This file is not plain text, or is UTF-16. Save it as UTF-8.';
