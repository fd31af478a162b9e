import { InputError } from '../input-error';
import { Random } from '../random';
import { quoted } from '../words';

/** Seeds travel as decimal strings, because a JavaScript number cannot hold 64 bits. */
export interface SeedRange {
  readonly min: string;
  readonly max: string;
  /** The seed to use when none is given. Without it, one is drawn at random. */
  readonly standard?: string;
}

export const signed64BitSeeds: SeedRange = {
  min: String(-(2n ** 63n)),
  max: String(2n ** 63n - 1n),
};

export function parseSeed(seeds: SeedRange, text: string): string {
  const seed = /^[-+]?\d{1,40}$/.test(text.trim()) ? BigInt(text) : null;
  if (seed === null || seed < BigInt(seeds.min) || seed > BigInt(seeds.max)) {
    throw new InputError(
      `The seed must be a whole number from ${seeds.min} to ${seeds.max}, not ${quoted(text)}.`,
    );
  }
  return String(seed);
}

/** A seed that depends only on its parent and on what it is for. */
export function deriveSeed(seeds: SeedRange, parent: string, purpose: string): string {
  const bits = Random.forPurpose(parent, purpose).next();
  const [min, max] = [BigInt(seeds.min), BigInt(seeds.max)];
  return String(min + (bits % (max - min + 1n)));
}
