export const directions = {
  N: { x: 0, y: -1, name: 'north' },
  E: { x: 1, y: 0, name: 'east' },
  S: { x: 0, y: 1, name: 'south' },
  W: { x: -1, y: 0, name: 'west' },
} as const;

export type Direction = keyof typeof directions;

export type Command =
  | { readonly kind: 'move' | 'push'; readonly direction: Direction; readonly distance: number }
  | { readonly kind: 'attack'; readonly direction: Direction }
  | { readonly kind: 'pass' };

function isDirection(word: string): word is Direction {
  return Object.hasOwn(directions, word);
}

/** Null for anything that is not a command. */
export function parseCommand(line: string): Command | null {
  // Only ASCII letters change case: "ß" must not turn "PAß" into "PASS".
  const upperCase = line.replace(/[a-z]/g, (letter) => letter.toUpperCase());
  const words = upperCase.trim().split(/\s+/);
  const [verb, direction = '', distance = ''] = words;

  if (verb === 'PASS' && words.length === 1) return { kind: 'pass' };
  if (!isDirection(direction)) return null;
  if (verb === 'ATTACK' && words.length === 2) return { kind: 'attack', direction };
  if ((verb === 'MOVE' || verb === 'PUSH') && words.length === 3 && /^\d+$/.test(distance)) {
    return { kind: verb === 'MOVE' ? 'move' : 'push', direction, distance: Number(distance) };
  }
  return null;
}
