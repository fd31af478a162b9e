import { faceOf } from './face';
import type { Shape } from './parts';

/** An entry's face as a whole SVG document. No name appears in it, so it is safe to embed anywhere. */
export function avatarSvg(author: string, name: string): string {
  const paths = faceOf(author, name).map(pathOf).join('');
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64" stroke-linecap="round" stroke-linejoin="round">${paths}</svg>`;
}

function pathOf({ path, colour, lineWidth, transform }: Shape): string {
  const paint = lineWidth
    ? `fill="none" stroke="${colour}" stroke-width="${lineWidth}"`
    : `fill="${colour}"`;
  return `<path d="${path}" ${paint}${transform ? ` transform="${transform}"` : ''}/>`;
}
