import type { FileText } from '@shared/records/entries';
import { kilobyte } from '@shared/limits';
import { decodeText } from './decode-text';

const shownLength = 1024 * kilobyte;
/** Enough for one character more than is shown, at four bytes each. */
const bytesRead = 4 * (shownLength + 1);
/** A stray zero further down must not keep a script from being reviewed. */
const sniffedLength = 64;

export function isPlainText(text: string): boolean {
  return !text.slice(0, sniffedLength).includes('\0');
}

/** A bot's file as the organiser can read it. */
export function fileText(content: Uint8Array): FileText {
  const text = decodeText(content.subarray(0, bytesRead));
  if (!isPlainText(text)) return { text: null, isCut: false };
  return { text: text.slice(0, shownLength), isCut: text.length > shownLength };
}
