// Names come from strangers. These keep them text, whatever they are written into.

/** Control characters, halves of a pair, what XML forbids, and marks that turn later text around. */
const unprintable = /[\p{Cc}\p{Cs}\ufffe\uffff\u202a-\u202e\u2066-\u2069]/gu;
const rightToLeft = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;
const wordJoiner = '\u2060';

/** On one line, with a replacement character for whatever cannot be shown. */
export function plainText(text: string): string {
  return text.replace(/[\t\r\n\u2028\u2029]+/g, ' ').replace(unprintable, '\ufffd');
}

/** As `plainText`, but it keeps the lines and tabs of a log or a message. */
export function printable(text: string): string {
  return text
    .replaceAll('\r\n', '\n')
    .replace(/[\u2028\u2029]/g, ' ')
    .replace(unprintable, (found) => (found === '\n' || found === '\t' ? found : '\ufffd'));
}

/** JSON that parses to the same value, with escapes also for what `JSON.stringify` lets through. */
export function exactJson(value: unknown, indent: number): string {
  const escaped = (found: string) => `\\u${found.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(value, null, indent)
    .replace(/[\u2028\u2029]/g, escaped)
    .replace(unprintable, (found) => (found === '\n' ? found : escaped(found)));
}

/** Keeps right-to-left text from drawing its neighbours into its own order. */
function isolated(text: string): string {
  return rightToLeft.test(text) ? `\u2068${text}\u2069` : text;
}

export function markdownText(text: string): string {
  return isolated(
    plainText(text)
      .replace(/[\\`*_[\]<>|&~#$]/g, '\\$&')
      // No escape keeps a bare address from becoming a link.
      .replace(/:(?=\/\/)|www(?=\.)|@/gi, `$&${wordJoiner}`),
  );
}
