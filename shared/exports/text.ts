import { plainText } from '../plain-text';

// Names come from strangers. These keep them text, whatever they are written into.

const rightToLeft = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;
const wordJoiner = '\u2060';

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
