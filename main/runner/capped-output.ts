/** Collects a stream up to a limit and drops the rest, so that a bot is never blocked on it. */
export class CappedOutput {
  /** How much has arrived, kept or not. */
  bytes = 0;
  private chunks: Buffer[] = [];

  constructor(private readonly maxBytes: number) {}

  add(chunk: Buffer): void {
    if (this.bytes < this.maxBytes) this.chunks.push(chunk.subarray(0, this.maxBytes - this.bytes));
    this.bytes += chunk.length;
  }

  /** Returns what was kept, less the last `trailingBytes` that arrived, and starts afresh. */
  take(trailingBytes = 0): string {
    if (this.bytes === 0) return '';
    const text = Buffer.concat(this.chunks).toString('utf8', 0, this.bytes - trailingBytes);
    [this.chunks, this.bytes] = [[], 0];
    return text;
  }
}
