export interface Page {
  /** From the project's root. */
  readonly path: string;
  readonly title: string;
  readonly markdown: string;
  /** None for a file that is not Markdown. */
  readonly passages: readonly Passage[];
}

/** A heading, and what follows it up to the next. */
export interface Passage {
  readonly heading: string;
  /** 1 for the page's title. */
  readonly depth: number;
  /** What a link to the heading ends in, after `#`. */
  readonly anchor: string;
  /** The heading's, from 1. */
  readonly line: number;
  /** Without its markup. */
  readonly text: string;
}

export function readPage(path: string, text: string): Page {
  if (!path.endsWith('.md')) {
    const markdown = `# ${path}\n\n~~~~\n${text.trimEnd()}\n~~~~\n`;
    return { path, title: path, markdown, passages: [] };
  }
  const passages = passagesOf(text.split(/\r?\n/));
  return { path, title: passages[0]?.heading ?? path, markdown: text, passages };
}

function passagesOf(lines: readonly string[]): Passage[] {
  let isInListing = false;
  const headings = lines.flatMap((text, index) => {
    if (text.trimStart().startsWith('```')) isInListing = !isInListing;
    const [, marks, words] = (!isInListing && /^(#{1,6}) (.+)/.exec(text)) || [];
    return marks && words
      ? [{ heading: plainText(words), depth: marks.length, line: index + 1 }]
      : [];
  });
  const slugs = headings.map(({ heading }) => slugOf(heading));
  return headings.map((passage, index) => {
    const slug = slugOf(passage.heading);
    const repeats = slugs.slice(0, index).filter((earlier) => earlier === slug).length;
    const end = (headings[index + 1]?.line ?? Infinity) - 1;
    return {
      ...passage,
      anchor: repeats === 0 ? slug : `${slug}-${repeats}`,
      text: plainText(lines.slice(passage.line, end).join('\n')),
    };
  });
}

/** As GitHub makes them, so that the same link works there and here. */
function slugOf(heading: string): string {
  return heading
    .toLowerCase()
    .replaceAll(/[^\p{L}\p{N} _-]/gu, '')
    .replaceAll(' ', '-');
}

/** On one line, with a dot between a table's cells. */
export function plainText(markdown: string): string {
  return markdown
    .replaceAll(/^ *(```.*|\|[-:| ]+$|- )/gm, '')
    .replaceAll(/!\[[^\]]*\]\([^)]*\)/g, '')
    .replaceAll(/\[([^\]]*)\]\([^)]*\)/g, '$1')
    .replaceAll(/\b_(\w[\w ]*)_\b/g, '$1')
    .replaceAll(/\*\*|`/g, '')
    .replaceAll(/(\s*(?<!\\)\|)+/g, ' ·')
    .replaceAll(/\s+/g, ' ')
    .replaceAll(/^[ ·]+|[ ·]+$/g, '');
}
