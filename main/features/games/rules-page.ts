/// <reference types="vite/types/importMeta.d.ts" />
import type { Game } from '@shared/games/game';
import type { RulesPage } from '@shared/ipc/entries';
import { decodeText } from '@main/files/decode-text';
import { picturesFrom } from '@main/files/pack-source';
import type { Library } from '@main/store/library';

const folder = '../../../docs/games/';
/** A built-in game's rules are its page of the manual. Its pictures are in a folder of the same name. */
const manual = import.meta.glob<string>('../../../docs/games/**/*.{md,svg}', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** Null for a pack that has no `rules.md`. */
export function rulesPageOf({ games }: Library, game: Game): RulesPage | null {
  const file = game.pack && games.files(game).find(({ path }) => /^rules\.md$/i.test(path));
  const text = file ? decodeText(file.content) : manual[`${folder}${game.id}.md`];
  return text?.trim() ? { text, pictures: game.pack?.pictures ?? picturesInManual(game) } : null;
}

function picturesInManual({ id }: Game): RulesPage['pictures'] {
  return picturesFrom(
    Object.entries(manual)
      .filter(([path]) => path.startsWith(`${folder}${id}/`))
      .map(([path, text]) => ({ path: path.slice(folder.length), content: Buffer.from(text) })),
  );
}
