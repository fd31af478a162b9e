import { itemAt, range } from '../collections';

/** Letters that have no accent to strip, as they are typed on a keyboard without them. */
const plainSpellings: Readonly<Record<string, string>> = {
  ß: 'ss',
  đ: 'd',
  ø: 'o',
  ł: 'l',
  æ: 'ae',
  œ: 'oe',
  ı: 'i',
  þ: 'th',
  ð: 'd',
};

/** The words of a name, without case, accents or punctuation. */
export function wordsOf(text: string): string[] {
  const plain = text
    .replace(/['’`´]/g, '')
    .normalize('NFKD')
    .toLowerCase()
    .replace(/\p{M}/gu, '')
    .replace(/\P{ASCII}/gu, (letter) => plainSpellings[letter] ?? letter);
  return plain.match(/\p{L}+|\p{N}+/gu) ?? [];
}

export function squashed(text: string): string {
  return wordsOf(text).join('');
}

/** A name run together, with the surname at either end: annlee and leeann. */
export function spellingsOf(words: readonly string[]): Set<string> {
  return new Set(words.map((_, cut) => [...words.slice(cut), ...words.slice(0, cut)].join('')));
}

/** A name of three to six words with some left out, such as a middle name or a second surname. */
export function shortSpellingsOf(words: readonly string[]): string[] {
  if (words.length < 3 || words.length > 6) return [];
  const lessOne = words.map((_, at) => words.toSpliced(at, 1));
  const pairs = words.flatMap((one, at) => words.slice(at + 1).map((other) => [one, other]));
  return [...lessOne, ...pairs]
    .filter((kept) => kept.filter((word) => !/^[a-z]$/.test(word)).length > 1)
    .flatMap((kept) => [...spellingsOf(kept)]);
}

/** The same, or a slip of the finger apart. Short words must be the same. */
export function isNear(first: string, second: string): boolean {
  const shortest = Math.min(first.length, second.length);
  const allowed = shortest >= 8 ? 2 : shortest >= 4 ? 1 : 0;
  if (Math.abs(first.length - second.length) > allowed) return false;
  let row = range(second.length + 1);
  for (let at = 0; at < first.length; at++) {
    const next = [at + 1];
    for (let other = 0; other < second.length; other++) {
      const swap = itemAt(row, other) + Number(first[at] !== second[other]);
      next.push(Math.min(swap, itemAt(row, other + 1) + 1, itemAt(next, other) + 1));
    }
    row = next;
  }
  return itemAt(row, second.length) <= allowed;
}
