/// <reference types="vite/types/importMeta.d.ts" />
import type { Game } from '@shared/games/game';
import type { RulesPage } from '@shared/ipc/entries';
import { decodeText } from '@main/files/decode-text';
import type { Library } from '@main/store/library';

/** A built-in game's rules are its page of the manual. */
const manual = import.meta.glob<string>('../../../docs/games/*.md', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** Null for a pack that has no `rules.md`. */
export function rulesPageOf({ games }: Library, game: Game): RulesPage | null {
  const file = game.pack && games.files(game).find(({ path }) => /^rules\.md$/i.test(path));
  const text = file ? decodeText(file.content) : manual[`../../../docs/games/${game.id}.md`];
  return text?.trim() ? { text, pictures: game.pack?.pictures ?? {} } : null;
}
