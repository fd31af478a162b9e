const nobody = 0;

/** Where a match has got to, in memory that its worker shares, so that reporting it costs nothing. */
export class Heartbeat {
  private readonly cells: Int32Array;

  constructor(readonly memory = new SharedArrayBuffer(12)) {
    this.cells = new Int32Array(memory);
  }

  report(turn: number, waitingOn: number | null): void {
    Atomics.store(this.cells, 0, turn);
    Atomics.store(this.cells, 1, waitingOn === null ? nobody : waitingOn + 1);
    Atomics.add(this.cells, 2, 1);
  }

  /** How many reports there have been, which shows that the match is moving. */
  get reports(): number {
    return Atomics.load(this.cells, 2);
  }

  read(): { turn: number; waitingOn: number | null } {
    const seat = Atomics.load(this.cells, 1);
    return { turn: Atomics.load(this.cells, 0), waitingOn: seat === nobody ? null : seat - 1 };
  }
}
