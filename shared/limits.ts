export const kilobyte = 1024;
export const megabyte = 1024 * kilobyte;

/** Past these, Ringside refuses quickly and names the limit. */
export const limits = {
  entryBytes: 50 * megabyte,
  entryFiles: 2000,
  /** Everything read for one import, which may be a whole class's. */
  importBytes: 500 * megabyte,
  importFiles: 100_000,
  zipDepth: 4,
  /** Bots in one match. */
  seats: 8,
  tournamentEntries: 1024,
  bestOf: 99,
  mapFileBytes: megabyte,
  replyBytes: 64 * kilobyte,
  /** A bot's stderr and its recorded files are always drained, but only this much is kept. */
  keptBytesPerTurn: 64 * kilobyte,
  keptBytesPerMatch: 4 * megabyte,
  replayBytes: 100 * megabyte,
  /** From a pack's referee: one frame, the frames of one match, and the wait for the next. */
  frameBytes: megabyte,
  frames: 100_000,
  refereeSilenceMs: 10_000,
  /** Unpacked: the whole of a tournament file, and its plan and log. */
  tournamentFileBytes: 1000 * megabyte,
  manifestBytes: 250 * megabyte,
  tournamentFileMembers: 500_000,
  timeLimitMs: 3_600_000,
} as const;
