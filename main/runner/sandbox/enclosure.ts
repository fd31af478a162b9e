/** The means by which bots are contained on this computer. */
export type Confinement =
  | {
      readonly kind: 'bubblewrap';
      readonly bwrap: string;
      readonly prlimit: string;
      /** Only when Ringside runs as root, whom the cap on processes would not bind. */
      readonly setpriv: string | null;
      /** Whether this bubblewrap can keep a bot from making namespaces of its own. */
      readonly canForbidNamespaces: boolean;
    }
  | { readonly kind: 'seatbelt' }
  | { readonly kind: 'none' };

/** What one bot, or its compiler, may see and use. Plain data, to be sent to a worker. */
export interface Enclosure {
  readonly confinement: Confinement;
  readonly memoryMb: number;
  readonly diskMb: number;
  /** Ringside's own helpers for runtimes, which are shown read-only. */
  readonly helpers: string;
  /** The toolchain's files, which are shown read-only. */
  readonly reads: readonly string[];
  /** The bot's build, which is shown read-only. */
  readonly code: string | null;
  /** The library, which stays hidden even if it lies within something shown. */
  readonly hidden: string;
}

/** Processes and threads together. A Java runtime alone has about twenty. */
export const maxProcesses = 128;
