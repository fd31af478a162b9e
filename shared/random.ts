import { itemAt } from './collections';

/** SplitMix64. Stored replays and tournaments depend on this exact sequence. */
export class Random {
  private state: bigint;

  constructor(seed: bigint) {
    this.state = BigInt.asUintN(64, seed);
  }

  /** An independent stream for one named purpose. */
  static forPurpose(seed: string, purpose: string): Random {
    let mixed = new Random(BigInt(seed)).next();
    for (let index = 0; index < purpose.length; index++) {
      mixed = new Random(mixed ^ BigInt(purpose.charCodeAt(index))).next();
    }
    return new Random(mixed);
  }

  /** 64 random bits. */
  next(): bigint {
    this.state = BigInt.asUintN(64, this.state + 0x9e3779b97f4a7c15n);
    let bits = this.state;
    bits = BigInt.asUintN(64, (bits ^ (bits >> 30n)) * 0xbf58476d1ce4e5b9n);
    bits = BigInt.asUintN(64, (bits ^ (bits >> 27n)) * 0x94d049bb133111ebn);
    return bits ^ (bits >> 31n);
  }

  /** A whole number from 0 to `bound` − 1. */
  below(bound: number): number {
    return Number(this.next() % BigInt(bound));
  }

  shuffled<Item>(items: readonly Item[]): Item[] {
    const result = [...items];
    for (let last = result.length - 1; last > 0; last--) {
      const chosen = this.below(last + 1);
      [result[last], result[chosen]] = [itemAt(result, chosen), itemAt(result, last)];
    }
    return result;
  }
}

/** A short name for a long list of texts: two rounds of FNV-1a. Stored tournaments depend on it. */
export function fingerprint(texts: readonly string[]): string {
  let [first, second] = [0x811c9dc5, 0x9e3779b9];
  for (const text of texts) {
    for (let index = 0; index <= text.length; index++) {
      const code = index < text.length ? text.charCodeAt(index) : 0;
      first = Math.imul(first ^ code, 0x01000193);
      second = Math.imul(second ^ (first >>> 15), 0x01000193);
    }
  }
  return [first, second].map((half) => (half >>> 0).toString(36)).join('-');
}
