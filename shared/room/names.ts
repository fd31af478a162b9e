import { roomLimits } from './limits';
import { RoomRefusal } from './refusal';

/** A character can be made of many code points, but a name must still fit a label. */
const mostCodeUnits = 190;
const invisible = /\p{Default_Ignorable_Code_Point}/gu;
/** Joiners and variation selectors shape emoji, and the letters of several scripts. */
const shaping = /^[\u200c\u200d\p{Variation_Selector}]$/u;
const blanks = /[\s\p{Cc}\u2800]+/gu;

/** Cyrillic and then Greek capitals, above the Latin ones that they look like. */
const [lookAlikes, latin] = [
  'АВЕЅІЈКМНОРСТУХΑΒΕΖΗΙΚΜΝΟΡΤΥΧ', //
  'ABESIJKMHOPCTYXABEZHIKMNOPTYX',
];

/** The same for two names that people would take for one. */
export function nameKey(name: string): string {
  const capitals = name.replace(invisible, '').normalize('NFKD').toLowerCase().toUpperCase();
  return capitals
    .replace(/[\u0391-\u042f]/g, (letter) => latin[lookAlikes.indexOf(letter)] ?? letter)
    .replace(blanks, ' ')
    .trim();
}

/** A name as it will be shown, or a refusal that says what is wrong with it. */
export function cleanName(typed: string): string {
  const tooLong = () =>
    new RoomRefusal('bad-name', `A name can have at most ${roomLimits.nameLength} characters.`);
  const name = typed
    .replace(/\p{Cs}/gu, '')
    .replace(invisible, (character) => (shaping.test(character) ? character : ''))
    .replace(blanks, ' ')
    .trim()
    .normalize();
  if (name.length > mostCodeUnits) throw tooLong();
  if (!/[^\p{M} ]/u.test(nameKey(name))) throw new RoomRefusal('bad-name', 'Type a name.');
  if ([...new Intl.Segmenter().segment(name)].length > roomLimits.nameLength) throw tooLong();
  return name;
}
