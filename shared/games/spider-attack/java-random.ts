const multiplier = 0x5deece66d;
const half = 2 ** 24;
const multiplierHigh = Math.floor(multiplier / half);
const multiplierLow = multiplier % half;

/** The generator of `java.util.Random`. Its 48 bits of state fit a plain number. */
export class JavaRandom {
  constructor(public state: number) {}

  static seeded(seed: string): JavaRandom {
    return new JavaRandom(Number(BigInt.asUintN(48, BigInt(seed) ^ BigInt(multiplier))));
  }

  double(): number {
    return (this.bits(26) * 2 ** 27 + this.bits(27)) / 2 ** 53;
  }

  boolean(): boolean {
    return this.bits(1) === 1;
  }

  /** From 0 to `bound` − 1, for a bound that is not a power of two. */
  below(bound: number): number {
    for (;;) {
      const bits = this.bits(31);
      const value = bits % bound;
      if (bits - value + bound - 1 < 2 ** 31) return value;
    }
  }

  /** Multiplies in two halves, so that no product outgrows a double. */
  private bits(count: number): number {
    const high = Math.floor(this.state / half);
    const low = this.state - high * half;
    const lowProduct = low * multiplierLow + 11;
    const highProduct = high * multiplierLow + low * multiplierHigh + Math.floor(lowProduct / half);
    this.state = (highProduct % half) * half + (lowProduct % half);
    return Math.floor(this.state / 2 ** (48 - count));
  }
}
