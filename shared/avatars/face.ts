import { itemAt } from '../collections';
import { Random } from '../random';
import { type Colour, colours } from './colours';
import { layers, type Paint, type Shape, tile } from './parts';

/** Chosen so that no two bots of the demo night share a colour. */
const seed = '348';

/** The name only seeds the choices, and the first choice is the colour. */
function pickerFor(author: string, name: string) {
  const random = Random.forPurpose(seed, `${author}\n${name}`);
  return <Item>(items: readonly Item[]) => itemAt(items, random.below(items.length));
}

export function colourOf(author: string, name: string): Colour {
  return pickerFor(author, name)(colours);
}

/** An entry's robot face, back to front. Either the head or the tile is in the entry's colour. */
export function faceOf(author: string, name: string): Shape[] {
  const pick = pickerFor(author, name);
  const { hue, strong } = pick(colours);
  const isPale = pick([true, false]);
  const paint: Paint = {
    shell: isPale ? `hsl(${hue} 70% 95%)` : strong,
    trim: isPale ? `hsl(${hue} 55% 22%)` : `hsl(${hue} 55% 48%)`,
    visor: `hsl(${hue} 50% 11%)`,
    glow: `hsl(${hue + pick([50, 150, 200])} 100% 76%)`,
  };
  const ground = isPale ? strong : `hsl(${hue} 48% 23%)`;
  return [tile(ground), ...layers.flatMap((parts) => pick(parts)(paint))];
}
