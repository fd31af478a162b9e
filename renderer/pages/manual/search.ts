import { sum } from '@shared/collections';
import type { Page, Passage } from './read-page';

export interface Finding {
  readonly page: Page;
  readonly passage: Passage;
  /** The part of the passage that has the most of the words. */
  readonly excerpt: string;
}

const smallWords = new Set(
  'a an and are can do does for how i in is it my of on the to what where why'.split(' '),
);
const excerptLength = 200;
const leadLength = 50;

/** A pattern for each word that matters. It matches the start of a word, so `bots` finds "bot". */
export function patternsFor(query: string): RegExp[] {
  const words = query.toLowerCase().match(/[^\s"“”,?]+/g) ?? [];
  const telling = words.filter((word) => !smallWords.has(word));
  return (telling.length > 0 ? telling : words).map((word) => {
    const stem = /^(\p{L}{4,}?)(?:ing|ed|ies|es|e|y)$|^(\p{L}{3,})s$/u.exec(word);
    const start = (stem?.[1] ?? stem?.[2] ?? word).replaceAll(/[\\^$.*+?()[\]{}|/]/g, '\\$&');
    const boundary = /^[\p{L}\p{N}]/u.test(word) ? String.raw`(?<![\p{L}\p{N}])` : '';
    return new RegExp(String.raw`${boundary}${start}\p{L}*`, 'giu');
  });
}

/** The passages that have every word, in themselves or in their page's title. The best come first. */
export function search(pages: Iterable<Page>, query: string): Finding[] {
  const patterns = patternsFor(query);
  if (patterns.length === 0) return [];
  return [...pages]
    .flatMap((page) =>
      page.passages.map((passage) => ({ page, passage, score: scoreOf(page, passage, patterns) })),
    )
    .filter(({ score }) => score > 0)
    .toSorted((one, other) => other.score - one.score)
    .map(({ page, passage }) => ({ page, passage, excerpt: excerptOf(passage.text, patterns) }));
}

function scoreOf({ title }: Page, { heading, text }: Passage, patterns: readonly RegExp[]): number {
  const hits = patterns.map((pattern) => {
    const count = (within: string) => within.match(pattern)?.length ?? 0;
    // A long passage says many things often, so its mentions count for less and less.
    const own = 5 * Math.sign(count(heading)) + Math.log1p(count(text));
    return { own, all: own + 2 * Math.sign(count(title)) };
  });
  const isFound = hits.every(({ all }) => all > 0) && hits.some(({ own }) => own > 0);
  return isFound ? sum(hits.map(({ all }) => all)) : 0;
}

function excerptOf(text: string, patterns: readonly RegExp[]): string {
  const starts = patterns
    .flatMap((pattern) => [...text.matchAll(pattern)])
    .map(({ index }) => (index < leadLength ? 0 : text.lastIndexOf(' ', index - leadLength) + 1));
  const wordsFrom = (start: number) =>
    patterns.filter((pattern) => text.slice(start, start + excerptLength).match(pattern)).length;
  const [start = 0] = starts.toSorted((a, b) => wordsFrom(b) - wordsFrom(a) || a - b);
  const end = text.indexOf(' ', start + excerptLength);
  return (start > 0 ? '… ' : '') + (end === -1 ? text.slice(start) : `${text.slice(start, end)} …`);
}
