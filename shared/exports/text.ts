// Names come from strangers. These keep them text, whatever they are written into.

/** Control characters, halves of a pair, what XML forbids, and marks that turn later text around. */
const unprintable = /[\p{Cc}\p{Cs}\ufffe\uffff\u202a-\u202e\u2066-\u2069]/gu;
const rightToLeft = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;
const wordJoiner = '\u2060';

/** On one line, with a replacement character for whatever cannot be shown. */
export function plainText(text: string): string {
  return text.replace(/[\t\r\n\u2028\u2029]+/g, ' ').replace(unprintable, '\ufffd');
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
