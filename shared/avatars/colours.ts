import { valueFor } from '../collections';

/** An entry's colour. Both shades are six hex digits after a hash, and carry dark text. */
export interface Colour {
  /** In degrees. The entry's face is painted in it. */
  readonly hue: number;
  readonly strong: string;
  /** For a match against an entry of a similar colour, like a team's away shirt. */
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

const looks = new Map(colours.flatMap(shadesOf).map((shirt) => [shirt, oklabOf(shirt)]));

/** By `differenceOf`. A pale shirt is allowed the smaller gap, so that its owner can keep its hue. */
const gaps = { clear: 0.175, fair: 0.12 };

/**
 * What each of those who meet in a match wears. As many as possible keep their own colour, the next
 * take its pale shade, and only the rest borrow a hue. Those who come first have first choice.
 */
export function shirtsFor(wanted: readonly Colour[]): string[] {
  const worn = new Map<number, string>();
  const gapToWorn = (shirt: string) =>
    Math.min(...[...worn.values()].map((other) => differenceOf(shirt, other)));
  const dress = (choicesOf: (own: Colour) => string[], leastGap: number) => {
    for (const [index, own] of wanted.entries()) {
      const shirt = worn.get(index) ?? choicesOf(own).find((one) => gapToWorn(one) >= leastGap);
      if (shirt) worn.set(index, shirt);
    }
  };

  dress(({ strong }) => [strong], gaps.clear);
  dress(({ pale }) => [pale], gaps.fair);
  dress(shirtsNear, gaps.clear);
  // In a crowded match, no shirt may be left that is far from all the others.
  dress((own) => {
    const shirts = shirtsNear(own);
    const widest = Math.max(...shirts.map(gapToWorn));
    return shirts.filter((shirt) => gapToWorn(shirt) === widest);
  }, 0);
  return [...worn].sort(([first], [second]) => first - second).map(([, shirt]) => shirt);
}

function shirtsNear(own: Colour): string[] {
  const gapTo = ({ strong }: Colour) => differenceOf(strong, own.strong);
  return colours.toSorted((first, second) => gapTo(first) - gapTo(second)).flatMap(shadesOf);
}

function shadesOf({ strong, pale }: Colour): string[] {
  return [strong, pale];
}

/**
 * How different two shirts look: their distance in Oklab, where black is 1 from white.
 * Degrees of hue would mislead: the eye sees little change across all the greens.
 */
export function differenceOf(first: string, second: string): number {
  const [one, other] = [valueFor(looks, first), valueFor(looks, second)];
  return Math.hypot(one.lightness - other.lightness, one.a - other.a, one.b - other.b);
}

function oklabOf(colour: string) {
  const light = (start: number) =>
    (Number.parseInt(colour.slice(start, start + 2), 16) / 255) ** 2.2;
  const [red, green, blue] = [light(1), light(3), light(5)];
  const long = Math.cbrt(0.4122 * red + 0.5363 * green + 0.0514 * blue);
  const medium = Math.cbrt(0.2119 * red + 0.6807 * green + 0.1074 * blue);
  const short = Math.cbrt(0.0883 * red + 0.2817 * green + 0.63 * blue);
  return {
    lightness: 0.2105 * long + 0.7936 * medium - 0.0041 * short,
    a: 1.978 * long - 2.4286 * medium + 0.4506 * short,
    b: 0.0259 * long + 0.7828 * medium - 0.8087 * short,
  };
}
