import { itemAt } from '../collections';
import { Random } from '../random';
import { layers, type Paint } from './parts';

const hues = [2, 22, 42, 88, 145, 172, 196, 218, 250, 280, 322];
/** Chosen so that no two bots of the demo night share a colour. */
const seed = '348';

/**
 * An entry's robot face, as a whole SVG document. The name only seeds the choices and
 * never appears in the text, so the result is safe to embed anywhere.
 */
export function avatarSvg(author: string, name: string): string {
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
  const face = layers.map((parts) => pick(parts)(paint)).join('');
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64"><rect width="64" height="64" rx="15" fill="${ground}"/>${face}</svg>`;
}
