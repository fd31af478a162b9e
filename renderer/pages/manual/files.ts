import { readContents } from './read-contents';
import { type Page, readPage } from './read-page';

// The manual is built into the window, so every way of installing Ringside has it.
// `scripts/launcher/build.js` watches the same files.
const texts = import.meta.glob<string>(
  [
    '../../../{README.md,LICENSE}',
    '../../../docs/**/*.md',
    '../../../resources/packs/*/{rules.md,referee.js}',
    '../../../resources/runtimes/hosts/README.md',
    '../../../resources/new-game/common/game.schema.json',
  ],
  { query: '?raw', import: 'default', eager: true },
);
const images = import.meta.glob<string>(
  ['../../../docs/**/*.{png,svg}', '../../../resources/packs/*/art/*.svg'],
  { query: '?url', import: 'default', eager: true },
);

function byPath<Item>(files: Record<string, string>, read: (path: string, file: string) => Item) {
  return new Map(
    Object.entries(files).map(([key, file]) => {
      const path = key.replaceAll('../', '');
      return [path, read(path, file)];
    }),
  );
}

export const readmePath = 'README.md';

/** By their paths from the project's root, with the few other files that pages link to. */
export const pages: ReadonlyMap<string, Page> = byPath(texts, readPage);

/** Each picture's address, by its path from the project's root. */
export const pictures: ReadonlyMap<string, string> = byPath(images, (_path, address) => address);

export const contents = readContents(pages.get(readmePath)?.markdown ?? '');
