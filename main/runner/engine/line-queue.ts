const [lineFeed, carriageReturn] = [0x0a, 0x0d];

/** What a kept-alive bot has printed and the game has yet to read. */
export class LineQueue {
  private pending: Buffer = Buffer.alloc(0);
  /** The last line ended in CR, so an LF that comes next belongs to it. */
  private mayOweLineFeed = false;

  constructor(private readonly loneCarriageReturnEndsLine: boolean) {}

  get bytes(): number {
    return this.pending.length;
  }

  add(chunk: Buffer): void {
    this.pending = this.pending.length === 0 ? chunk : Buffer.concat([this.pending, chunk]);
  }

  /**
   * Removes a reply, if all of it is there within `maxBytes`. Its `length` is a number of lines, or
   * the line that ends it, which is left out.
   */
  take(length: number | string, maxBytes: number): string[] | null {
    const { pending } = this;
    const end = Math.min(pending.length, maxBytes);
    const lines: string[] = [];
    let isWhole = false;
    let [start, mayOweLineFeed] = [0, this.mayOweLineFeed];
    for (let index = 0; index < end && !isWhole; index++) {
      if (!this.loneCarriageReturnEndsLine) {
        // A referee's line can be a megabyte long, and is looked at again as each part arrives.
        index = pending.indexOf(lineFeed, index);
        if (index === -1 || index >= end) break;
      }
      const byte = pending[index];
      if (byte === lineFeed && mayOweLineFeed) {
        start = index + 1;
      } else if (
        byte === lineFeed ||
        (byte === carriageReturn && this.loneCarriageReturnEndsLine)
      ) {
        const hasReturn = index > start && pending[index - 1] === carriageReturn;
        const line = pending.toString('utf8', start, hasReturn ? index - 1 : index);
        lines.push(line);
        isWhole = (typeof length === 'number' ? lines.length : line) === length;
        start = index + 1;
      }
      mayOweLineFeed = byte === carriageReturn && this.loneCarriageReturnEndsLine;
    }
    if (!isWhole) return null;
    [this.pending, this.mayOweLineFeed] = [pending.subarray(start), mayOweLineFeed];
    return typeof length === 'number' ? lines : lines.slice(0, -1);
  }
}
