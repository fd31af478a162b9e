import { itemAt } from '../collections';
import { Random } from '../random';
import { layers, type Paint, type Shape, tile } from './parts';

const hues = [2, 22, 42, 88, 145, 172, 196, 218, 250, 280, 322];
/** Chosen so that no two bots of the demo night share a colour. */
const seed = '348';

/** An entry's robot face, back to front. The name only seeds the choices. */
export function faceOf(author: string, name: string): Shape[] {
  const random = Random.forPurpose(seed, `${author}\n${name}`);
  const pick = <Item>(items: readonly Item[]) => itemAt(items, random.below(items.length));

  const hue = pick(hues);
  const isPale = pick([true, false]);
  const paint: Paint = {
    shell: isPale ? `hsl(${hue} 70% 95%)` : `hsl(${hue} 85% 66%)`,
    trim: isPale ? `hsl(${hue} 55% 22%)` : `hsl(${hue} 55% 48%)`,
    visor: `hsl(${hue} 50% 11%)`,
    glow: `hsl(${hue + pick([50, 150, 200])} 100% 76%)`,
  };
  const ground = isPale ? `hsl(${hue} 68% 50%)` : `hsl(${hue} 48% 23%)`;
  return [tile(ground), ...layers.flatMap((parts) => pick(parts)(paint))];
}
