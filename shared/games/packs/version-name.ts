import type { Game } from '../game';

const shownHashLength = 8;

/** Such as "Gold Rush, version 3fa81c07". */
export function describeVersion({ name, pack }: Game): string {
  return pack ? `${name}, version ${pack.hash.slice(0, shownHashLength)}` : name;
}
