/** The original's generator. Boards and traps share it, so the order of draws is a rule. */
export class Dice {
  constructor(public state: number) {}

  /** From 0 to `sides` − 1. */
  draw(sides: number): number {
    this.state = (Math.imul(214013, this.state) + 2531011) >>> 0;
    return ((this.state >>> 16) & 0x7fff) % sides;
  }
}
