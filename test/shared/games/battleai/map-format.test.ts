import { battleMaps } from '@shared/games/battleai/map-format';
import { readPlayableMap } from '@shared/maps/map-format';
import { expect, it } from 'vitest';

const map = 'A-M-a\n-#---\n--A--\n---#-\nb-M-B\n';
const read = (text: string) => readPlayableMap(battleMaps, text).text;

it.each([
  ['with a byte-order mark and CRLF', `\ufeff${map.replaceAll('\n', '\r\n')}`],
  ['on one line', map.replaceAll('\n', '')],
  ['one square to a line', map.split('').join('\n')],
  ['with spaces', map.replace(/\S/g, ' $&')],
  ['with tabs', map.replace(/\S/g, '$&\t')],
  ['from a forum post', `Our finest level\n\n\`\`\`\n${map}\`\`\`\n`],
])('reads a map %s', (_, text) => expect(read(text)).toBe(map));

it.each([
  [map.replace('#', 'C'), 'Line 2, column 2: "C" does not belong'],
  [map.replace('--A--', '--A-'), 'Line 3, column 5: the map has 24 squares'],
  [map.replace('--A--', '--A---'), 'Line 3, column 6: the map has 26 squares'],
  [`${map}-----\n`, 'Line 6, column 1: the map has 30 squares'],
  [map.slice(0, 24), 'Line 4, column 6: the map has 20 squares'],
  [map.replace('B', 'b'), 'Team B has no base'],
  ['\n', 'There is no map in this text'],
])('refuses %j', (text, message) => expect(() => read(text)).toThrow(message));
