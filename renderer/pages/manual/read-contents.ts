import type { ManualPlace } from '@shared/ipc/manual';
import { follow } from './place';
import { plainText } from './read-page';

/** The pages for one kind of reader. */
export interface Part {
  readonly title: string;
  readonly pages: {
    readonly place: ManualPlace;
    readonly title: string;
    readonly covers: string;
  }[];
}

const row = /^\| *(?:\*\*(.+?)\*\*)? *\| *\[(.+?)\]\((.+?)\) *\| *(.+?) *\|\r?$/gm;

/** The README's table of pages, which is the only list of them. A row in bold begins a part. */
export function readContents(readme: string): Part[] {
  const parts: Part[] = [];
  for (const [, part, title = '', link = '', covers = ''] of readme.matchAll(row)) {
    if (part) parts.push({ title: part, pages: [] });
    const place = follow('', link);
    if (place) parts.at(-1)?.pages.push({ place, title, covers: plainText(covers) });
  }
  return parts;
}
