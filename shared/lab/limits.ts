export const labLimits = { matches: 20_000, field: 32, marginElo: 400 } as const;

/** The smallest gap that a comparison cares about, unless it names its own. */
export const standardMarginElo = 50;
