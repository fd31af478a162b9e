// Names and logs come from strangers. These keep them from steering whatever shows them.

/** Control characters, halves of a pair, what XML forbids, and marks that turn later text around. */
const unprintable = /[\p{Cc}\p{Cs}\ufffe\uffff\u202a-\u202e\u2066-\u2069]/gu;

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
