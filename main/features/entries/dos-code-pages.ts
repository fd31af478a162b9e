import iconv from 'iconv-lite';
import { sum } from '@shared/collections';

// Windows' own zips hold names in the DOS code page of the computer that made them, and `detect`
// knows none of the Latin ones. They share most bytes, so only spelling tells them apart.
// Each pattern matches a language's accents, in lower case, where that language would put them.
// prettier-ignore
const codePages = new Map([
  // It has every letter of code page 437, the format's default, at the same place.
  ['cp850', [
    /[äöüéæ]|(?<=[aeiouäöü])ß|(?<![aeiou])[åø](?![aou])/g, // German and Nordic
    /[àâçéèëîôûü]|(?<![aeio])ê(?![aeiouy])|(?<=[aeiou])ï|(?<=.)[òù]/g, // French and Italian
    /[áàâãçéíñóôúü]|(?<![aeio])ê(?![aeiouy])|õ(?=e)/g, // Spanish and Portuguese
    /[áéíóúýðæö]|^þ/g, // Icelandic
  ]],
  ['cp857', [
    /[âçıîöûü]|\u0307|(?<=[aıou])[ğş](?![ei])|(?<=[eiöü])[ğş]|(?<![aeıioöuü])ş/g, // Turkish
  ]],
  ['cp852', [
    /[ąćęłóśźż]|(?<=[aeiouyó])ń/g, // Polish
    /[áäčďéěíĺľóôŕřťúůýž]|(?<!n)š|(?<=[aeiouyáéěíů])ň/g, // Czech and Slovak
    /[áéíóöőúüű]/g, // Hungarian
    /[čćđž]|(?<!n)š/g, // Croatian and Slovene
    /[ăâîşţ]/g, // Romanian
  ]],
]);

/** An accented capital within a word, or the rhythm of two-byte characters. */
const unlikely = /\p{Ll}(?=\P{ASCII})\p{Lu}|.(?=\P{ASCII})\p{Lu}\p{Ll}|^(\P{ASCII}\p{ASCII}){3}/u;

/** The code page in which most accented words are spelt as in some language, or null if none is. */
export function latinCodePageOf(names: Buffer): string | null {
  let best = { codePage: null as string | null, share: 0.5 };
  for (const [codePage, languages] of codePages) {
    const words = iconv
      .decode(names, codePage)
      .split(/[^a-zA-Z\P{ASCII}]+/u)
      .filter((word) => /\P{ASCII}/u.test(word));
    const fits = words.map((word) => Number(languages.some((one) => isSpeltAs(one, word))));
    const share = sum(fits) / words.length;
    if (share > best.share) best = { codePage, share };
  }
  return best.codePage;
}

function isSpeltAs(accents: RegExp, word: string): boolean {
  return !unlikely.test(word) && /^[a-z]+$/.test(word.toLowerCase().replace(accents, ''));
}
