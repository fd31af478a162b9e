import { InputError } from '../../input-error';
import type { MapLook } from '../../maps/find-map';
import type { Grid } from '../../maps/grid';
import { mapLines } from '../../maps/map-lines';
import type { TextLine } from '../../maps/post-lines';
import { counted, listed, quoted } from '../../words';

/**
 * Any character may be a tile, so text that is a map as it stands is taken whole. Only other text is
 * searched for a map, as a forum's quote marks and tags could be tiles too.
 */
export function readPackMap(text: string, look: MapLook, ground: string): Grid {
  const alphabet = Array.from(look.alphabet);
  try {
    return gridOf(plainLines(text, alphabet), alphabet, ground);
  } catch (fault) {
    try {
      return gridOf(mapLines(text, { ...look, alphabet: `${look.alphabet} ` }), alphabet, ground);
    } catch {
      throw fault;
    }
  }
}

function plainLines(text: string, alphabet: readonly string[]): TextLine[] {
  const lines = text
    .replace(/^\ufeff/, '')
    .replace(/[\u00a0\u2007\u202f]/g, (space) => (alphabet.includes(space) ? space : ' '))
    .split(/\r{0,3}\n|\r/)
    .map((line, index) => ({ number: index + 1, offset: 0, text: line }));
  const isDrawn = (line: TextLine) =>
    Array.from(line.text).some((character) => character.trim() || alphabet.includes(character));
  return lines.slice(lines.findIndex(isDrawn), lines.findLastIndex(isDrawn) + 1);
}

function gridOf(lines: readonly TextLine[], alphabet: readonly string[], ground: string): Grid {
  if (lines.length === 0) throw new InputError('The map is empty.');
  const isCell = (character: string) => character.trim() !== '' || alphabet.includes(character);
  const rows = lines.map(({ number, offset, text }) => {
    const characters = Array.from(text);
    const indent = Math.max(characters.findIndex(isCell), 0);
    const cells = characters.slice(indent, characters.findLastIndex(isCell) + 1);
    const stranger = cells.find((character) => !alphabet.includes(character));
    if (stranger === undefined) return { number, cells };
    throw new InputError(
      `Line ${number}, column ${offset + indent + cells.indexOf(stranger) + 1}: ${quoted(stranger)} is not a tile. ` +
        `The tiles are ${listed(alphabet.map((character) => quoted(character)))}.`,
    );
  });
  const width = rows.reduce((widest, { cells }) => Math.max(widest, cells.length), 0);
  return rows.map(({ number, cells }) => {
    // Editors take the spaces off the end of a line.
    if (cells.length === width || ground === ' ')
      return cells.join('') + ' '.repeat(width - cells.length);
    throw new InputError(
      `Line ${number} has ${counted(cells.length, 'tile')}, and needs ${width}.`,
    );
  });
}
