import { expect } from '@playwright/test';

interface PrintedTournament {
  readonly standings: { name: string; rank: number }[];
  readonly matches: { players: { status: string }[] }[];
}

/** A tournament also finishes when every bot crashes, so this looks at how they did. */
export function expectWellPlayed(json: string): void {
  const { standings, matches } = JSON.parse(json) as PrintedTournament;
  expect(standings.filter(({ rank }) => rank === 1)).toHaveLength(1);
  const statuses = matches.flatMap(({ players }) => players.map(({ status }) => status));
  expect(statuses).toContain('ok');
  expect(statuses).not.toContain('crash');
}
