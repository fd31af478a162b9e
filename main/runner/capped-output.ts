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

/** Keeps a stream's start, and also its end, where a program says why it died. */
export class HeadAndTail {
  private readonly head: Buffer[] = [];
  private tail = Buffer.alloc(0);
  private bytes = 0;

  constructor(
    private readonly headBytes: number,
    private readonly tailBytes: number,
  ) {}

  add(chunk: Buffer): void {
    const room = Math.max(this.headBytes - this.bytes, 0);
    this.bytes += chunk.length;
    if (room > 0) this.head.push(chunk.subarray(0, room));
    if (chunk.length <= room) return;
    this.tail = Buffer.concat([this.tail, chunk.subarray(room)]).subarray(-this.tailBytes);
  }

  text(): string {
    const gap = this.bytes > this.headBytes + this.tailBytes ? '\n…\n' : '';
    return Buffer.concat([...this.head, Buffer.from(gap), this.tail]).toString();
  }
}
