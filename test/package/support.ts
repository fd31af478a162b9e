import { spawn, type SpawnOptionsWithoutStdio } from 'node:child_process';
import { once } from 'node:events';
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

/** Opens a room with this `ringside`, and fetches the entrant's page and its script. */
export async function expectRoomPage(ringside: string, options: SpawnOptionsWithoutStdio) {
  const args = ['room', '--game=scriptbot', '--port=0', '--no-approval', '--json', '--data=room'];
  const room = spawn(ringside, args, { ...options, stdio: ['ignore', 'pipe', 'inherit'] });
  const closed = once(room, 'close');
  try {
    const [line] = await Promise.race([once(room.stdout, 'data'), closed]);
    const { url } = JSON.parse(line);
    const html = await (await fetch(url)).text();
    const script = await fetch(url + /<script[^>]+src="(.+?)"/.exec(html)![1]);
    expect(await script.text()).toContain('Join the room');
  } finally {
    room.kill();
    await closed;
  }
}
