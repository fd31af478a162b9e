import type { FileText } from '@shared/records/entries';
import { kilobyte } from '@shared/limits';
import { decodeText } from './decode-text';

const shownLength = 1024 * kilobyte;
/** A stray zero further down must not keep a script from being reviewed. */
const sniffedLength = 64;

/** A bot's file as the organiser can read it. */
export function fileText(content: Uint8Array): FileText {
  const text = decodeText(content);
  if (text.slice(0, sniffedLength).includes('\0')) return { text: null, isCut: false };
  return { text: text.slice(0, shownLength), isCut: text.length > shownLength };
}
