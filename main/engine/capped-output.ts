/** Collects a stream up to a limit and drops the rest, so that a bot is never blocked on it. */
export class CappedOutput {
  private chunks: Buffer[] = [];
  private bytes = 0;

  constructor(private readonly maxBytes: number) {}

  get hasOverflowed(): boolean {
    return this.bytes > this.maxBytes;
  }

  add(chunk: Buffer): void {
    if (this.bytes < this.maxBytes) this.chunks.push(chunk.subarray(0, this.maxBytes - this.bytes));
    this.bytes += chunk.length;
  }

  /** Returns what was kept, and starts afresh. */
  take(): string {
    const text = Buffer.concat(this.chunks).toString('utf8');
    [this.chunks, this.bytes] = [[], 0];
    return text;
  }
}
