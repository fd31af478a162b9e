/** An entry's colour. Both shades are six hex digits after a hash, and carry dark text. */
export interface Colour {
  /** In degrees. The entry's face is painted in it. */
  readonly hue: number;
  readonly strong: string;
  /** For a match against an entry of nearly the same hue, like a team's away shirt. */
  readonly pale: string;
}

export const colours: readonly Colour[] = [
  { hue: 2, strong: '#f5595a', pale: '#ffc4c0' },
  { hue: 22, strong: '#f7873d', pale: '#ffd5b8' },
  { hue: 42, strong: '#f2b827', pale: '#ffecb3' },
  { hue: 88, strong: '#8fd433', pale: '#def7bc' },
  { hue: 145, strong: '#2bc96f', pale: '#bdf5d4' },
  { hue: 172, strong: '#1fc9b3', pale: '#bdf7ef' },
  { hue: 196, strong: '#33b8ee', pale: '#c4ecfc' },
  { hue: 218, strong: '#548ef7', pale: '#c9dcff' },
  { hue: 250, strong: '#8f7af9', pale: '#dad2ff' },
  { hue: 280, strong: '#c166f2', pale: '#ebcbfc' },
  { hue: 322, strong: '#f25cbb', pale: '#fcc8e9' },
];

type Shade = 'strong' | 'pale';

interface Shirt {
  readonly colour: Colour;
  readonly shade: Shade;
}

/** The degrees of hue that two shirts of one shade need between them to be told apart. */
const leastGaps = { strong: 35, pale: 45 };

/**
 * What each of those who meet in a match wears. As many as possible keep their own colour, the next
 * take its pale shade, and only the rest borrow a hue. Those who come first have first choice.
 */
export function shirtsFor(wanted: readonly Colour[]): string[] {
  const worn = new Map<number, Shirt>();
  const dress = (choicesOf: (own: Colour) => Shirt[], isFree: (shirt: Shirt) => boolean) => {
    for (const [index, own] of wanted.entries()) {
      const shirt = worn.get(index) ?? choicesOf(own).find(isFree);
      if (shirt) worn.set(index, shirt);
    }
  };
  const gapTo = ({ colour, shade }: Shirt) => {
    const alike = [...worn.values()].filter((other) => other.shade === shade);
    return Math.min(...alike.map((other) => hueGap(other.colour, colour)));
  };
  const isDistinct = (shirt: Shirt) => gapTo(shirt) >= leastGaps[shirt.shade];

  dress((colour) => [{ colour, shade: 'strong' }], isDistinct);
  dress((colour) => [{ colour, shade: 'pale' }], isDistinct);
  dress(shirtsNear, isDistinct);
  // With seven or eight in a match, there may be no hue left that is far from all the others.
  dress(shirtsNear, (shirt) => gapTo(shirt) > 0);
  const inOrder = [...worn].sort(([first], [second]) => first - second);
  return inOrder.map(([, { colour, shade }]) => colour[shade]);
}

function shirtsNear(own: Colour): Shirt[] {
  const nearestFirst = colours.toSorted(
    (first, second) => hueGap(first, own) - hueGap(second, own),
  );
  return nearestFirst.flatMap((colour) => [
    { colour, shade: 'strong' },
    { colour, shade: 'pale' },
  ]);
}

function hueGap(first: Colour, second: Colour): number {
  const gap = Math.abs(first.hue - second.hue);
  return Math.min(gap, 360 - gap);
}
