import { patternsFor } from './search';

/** Marks the words of a search wherever an element shows them, and gives their places in order. */
export function markWords(within: Element, query: string): Range[] {
  const patterns = patternsFor(query);
  const ranges: Range[] = [];
  const texts = document.createTreeWalker(within, NodeFilter.SHOW_TEXT);
  for (let node = texts.nextNode(); node; node = texts.nextNode()) {
    const text = node.textContent ?? '';
    for (const { index, 0: word } of patterns.flatMap((pattern) => [...text.matchAll(pattern)])) {
      const range = new Range();
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      ranges.push(range);
    }
  }
  CSS.highlights.set('found', new Highlight(...ranges));
  return ranges;
}
