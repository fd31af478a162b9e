/** Names one match within a tournament. The library and the show both store it. */
export function fixtureKeyOf(match: { tie: string; lineUp: string | null; key: string }): string {
  return `${match.tie} ${match.lineUp} ${match.key}`;
}
