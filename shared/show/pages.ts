import { splitEvenly } from '../tournament/formats/dealing';

/** As few pages as will hold the items, all about as full. */
export function pagesOf<Item>(items: readonly Item[], mostOnPage: number): Item[][] {
  return splitEvenly(items.toReversed(), Math.ceil(items.length / mostOnPage))
    .map((page) => page.toReversed())
    .toReversed();
}

export function pageDetails(page: number, pageCount: number): string[] {
  return pageCount > 1 ? [`Page ${page + 1} of ${pageCount}`] : [];
}
