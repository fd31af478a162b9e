/** A match that is being played now. */
export interface LiveMatch {
  readonly origin:
    | { readonly kind: 'quick'; readonly jobId: string }
    | { readonly kind: 'grading'; readonly id: number }
    /** With no comparison, it is for a ladder. */
    | { readonly kind: 'lab'; readonly comparisonId: number | null }
    | {
        readonly kind: 'tournament';
        readonly id: number;
        readonly tie: string;
        readonly fixture: number;
      };
  readonly names: readonly string[];
  readonly turn: number;
  /** The seat whose reply is due, or null while bots are being built. */
  readonly waitingOn: number | null;
}

export interface Activity {
  readonly matches: readonly LiveMatch[];
  /** The tournaments that this process is running. */
  readonly tournaments: readonly number[];
  /** Why play is waiting for the disk, or null. */
  readonly storageProblem: string | null;
}
