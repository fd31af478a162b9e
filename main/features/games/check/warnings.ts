// What a match survives, but the pack's author hardly meant.

import type { Game } from '@shared/games/game';
import type { Frame } from '@shared/games/packs/frame';
import { quoted } from '@shared/words';
import { decodeText } from '@main/files/decode-text';
import type { PackSource } from '@main/files/pack-source';

export function warningsAboutRules({ game, files }: PackSource): string[] {
  const rules = files.find(({ path }) => path === 'rules.md');
  const shown = decodeText(rules?.content ?? new Uint8Array()).matchAll(
    /!\[[^\]]*\]\((?:\.\/)?([^)\s]+)/g,
  );
  return [...shown]
    .map(([, path = '']) => path.replaceAll('%20', ' '))
    .filter((path) => !Object.hasOwn(game.pack?.pictures ?? {}, path))
    .map((path) => `rules.md shows ${quoted(path, 80)}, which is not a picture in art/.`);
}

/** Each once, however often it happens. */
export function warningsAboutFrames({ pack }: Game, frames: readonly Frame[]): Set<string> {
  const { pictures = {}, tiles = {} } = pack ?? {};
  const warnings = new Set<string>();
  const hasTiles = Object.keys(tiles).length > 0;
  for (const { view = {}, ask = [] } of frames) {
    const { things = [], rows = [] } = view;
    const ids = new Set<string | number>();
    for (const { id, image } of things) {
      if (image && !Object.hasOwn(pictures, image))
        warnings.add(`A thing has the image ${quoted(image, 80)}, which is not a picture in art/.`);
      if (ids.has(id))
        warnings.add('Two things in one frame have the same "id", so they cannot both glide.');
      ids.add(id);
    }
    for (const tile of new Set(hasTiles ? rows.join('') : '')) {
      if (!Object.hasOwn(tiles, tile))
        warnings.add(`"view.rows" has ${quoted(tile)}, which is not among the tiles in game.json.`);
    }
    if (ask.some(({ input, lines }) => input && lines !== 0 && !input.endsWith('\n')))
      warnings.add('An "input" does not end with "\\n". A bot that reads lines will wait for one.');
  }
  return warnings;
}
