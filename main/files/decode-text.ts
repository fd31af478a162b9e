import { legacyHookDecode } from '@exodus/bytes/encoding.js';
import { detect } from 'chardetng-wasm/dist/chardetng_wasm.js';

/** Reads bytes as Firefox does. UTF-16 with no byte-order mark comes out with NUL characters. */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes, detect(bytes));
}

/** What a reader says of a file in which it finds NUL characters. */
export const notPlainText = 'This file is not plain text, or is UTF-16. Save it as UTF-8.';
