import { guides } from '@shared/ipc/manual';
import { describe, expect, it } from 'vitest';
import { contents, pages, pictures } from '@renderer/pages/manual/files';
import { addressOf, follow, placeAt } from '@renderer/pages/manual/place';
import { readPage } from '@renderer/pages/manual/read-page';
import { search } from '@renderer/pages/manual/search';

describe('the manual that ships', () => {
  const exists = ({ page = '', heading }: { page?: string; heading?: string }) =>
    heading
      ? pages.get(page)?.passages.some(({ anchor }) => anchor === heading)
      : pages.has(page) || pictures.has(page);
  const links = [...pages.values()]
    .filter(({ path }) => path.endsWith('.md'))
    .flatMap(({ path, markdown }) =>
      [...markdown.replaceAll(/```[^]*?```|`[^`\n]*`/g, '').matchAll(/\]\(([^)]+)\)/g)].map(
        ([, link]) => ({ from: path, link, to: follow(path, link!) }),
      ),
    );

  it('has the page, heading or picture that each link names', () => {
    expect(links.length).toBeGreaterThan(100);
    expect(links.filter(({ to }) => !to || !exists(to))).toEqual([]);
    expect(guides.filter(({ place }) => !exists(place))).toEqual([]);
  });

  it('lists every page, and shows every picture', () => {
    const inDocs = (paths: Iterable<string>) =>
      [...paths].filter((path) => path.startsWith('docs/'));
    const listed = contents.flatMap((part) => part.pages.map(({ place }) => place.page!));
    expect(inDocs(new Set(listed)).toSorted()).toEqual(inDocs(pages.keys()).toSorted());
    const shown = new Set(links.map(({ to }) => to?.page));
    expect(inDocs(pictures.keys()).filter((path) => !shown.has(path))).toEqual([]);
  });
});

describe('a page', () => {
  it('is cut at its headings, and not at a comment in a listing', () => {
    const text =
      '# Top\r\nIntro.\r\n## `game.json`, again\r\n```sh\r\n# a comment\r\n```\r\n## Top';
    expect(readPage('docs/a.md', text).passages).toEqual([
      { heading: 'Top', depth: 1, anchor: 'top', line: 1, text: 'Intro.' },
      {
        heading: 'game.json, again',
        depth: 2,
        anchor: 'gamejson-again',
        line: 3,
        text: '# a comment',
      },
      { heading: 'Top', depth: 2, anchor: 'top-1', line: 7, text: '' },
    ]);
  });

  it('is searched without its markup', () => {
    const text =
      '# A\n**Press** [_this_](b.md). ![Alt](c.png)\n\n| Key | Does |\n| --- | --- |\n| `N` | Next |';
    expect(readPage('a.md', text).passages[0]!.text).toBe('Press this. · Key · Does · N · Next');
  });

  it.each([
    ['#keys', { page: 'docs/games/a.md', heading: 'keys' }],
    ['../b.md#été', { page: 'docs/b.md', heading: 'été' }],
    ['a/two words.svg', { page: 'docs/games/a/two words.svg' }],
    ['https://example.org/b.md', null],
  ])('follows %s', (link, place) => {
    expect(follow('docs/games/a.md', link)).toEqual(place);
  });

  it('keeps any search in its address', () => {
    const place = { page: 'docs/a.md', search: 'c++ & #1 = 100% ' };
    expect(placeAt(addressOf({ ...place, heading: undefined }))).toStrictEqual(place);
  });
});

describe('a search', () => {
  const filler = 'Other words. '.repeat(40);
  const sample = [
    readPage('a.md', `# Maps\nA robot.\n## Size\n${filler}Undo a merge with C++ (soon). ${filler}`),
    readPage('b.md', '# People\nAn entry.\n## Merging\nUse --best for two bots.'),
  ];

  it.each([
    ['a heading before a mention', 'merge', ['Merging', 'Size']],
    ['only what has every word', 'UNDO merge', ['Size']],
    ['a word of the page’s title', 'people bot', ['Merging']],
    ['a page once for its title', 'maps', ['Maps']],
    ['the start of a word only', 'bots', ['Merging']],
    ['a plural', 'entries', ['People']],
    ['the answer to a question', 'How do I undo?', ['Size']],
    ['signs as they are typed', 'c++ (soon', ['Size']],
    ['an option', '--best', ['Merging']],
    ['nothing for a pattern', '.* [\\', []],
    ['nothing for spaces', '  ', []],
  ])('finds %s', (_what, query, headings) => {
    expect(search(sample, query).map(({ passage }) => passage.heading)).toEqual(headings);
  });

  it('quotes the part of a long passage that has the words', () => {
    const { excerpt } = search(sample, 'undo')[0]!;
    expect(excerpt).toMatch(/^… .{40,70}Undo a merge.{100,150} …$/);
  });
});
