/** A score or a gauge. It is short, however large the number or however many its decimals. */
export function figureOf(value: number): string {
  const size = Math.abs(value);
  if (size >= 1e12) return value.toExponential(2);
  return value.toLocaleString('en', { maximumFractionDigits: size < 1 ? 4 : size < 1e4 ? 2 : 0 });
}

/** The least of 1, 2, 5, 10, 20 and so on, or of their tenths, that is no less. */
export function roundStep(least: number): number {
  const power = 10 ** Math.floor(Math.log10(least));
  return power * ([1, 2, 5].find((factor) => factor * power >= least) ?? 10);
}
