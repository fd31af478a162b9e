import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { range, sum } from '@shared/collections';
import type { LadderTable } from '@shared/room/api';
import { type Files, formOf, RoomClient } from '../support/room-client';

const minuteMs = 60_000;
const starter = resolve(import.meta.dirname, '../../resources/games/battleai/starters/python3');

/** BattleAI's Python starter, with files of its own for each `label`. */
export function pythonBot(label: string): Files {
  return { 'bot.py': `${readFileSync(`${starter}/starter.py`, 'utf8')}# ${label}\n` };
}

export async function ladderMatches(client: RoomClient): Promise<number> {
  const { rows }: LadderTable = await client.get('/api/ladder');
  return sum(rows.map(({ matches }) => matches)) / 2;
}

export async function untilLadderPlays(client: RoomClient): Promise<void> {
  while ((await ladderMatches(client)) === 0) await sleep(100);
}

/**
 * One minute of a BattleAI room, by the clock. Everyone's page fetches whatever its events name.
 * Each person hands in once, at their own moment, and fetches their first replay.
 */
export async function spendAMinute(room: { url: string; code: string }, peopleCount: number) {
  const people: RoomClient[] = [];
  for (const index of range(peopleCount)) people.push(await RoomClient.join(room, `P${index}`));
  await untilLadderPlays(people[0]);
  const times: number[] = [];
  let replays = 0;
  const end = new AbortController();

  async function request(client: RoomClient, path: string, init?: RequestInit): Promise<Buffer> {
    const started = performance.now();
    const response = await client.fetch(path, init);
    const body = Buffer.from(await response.arrayBuffer());
    times.push(performance.now() - started);
    if (!response.ok) throw new Error(`${path} answered ${response.status}: ${body.toString()}`);
    return body;
  }

  async function follow(client: RoomClient): Promise<void> {
    let hasWatched = false;
    for await (const { topics } of client.events(end.signal)) {
      for (const topic of topics) {
        const body = await request(client, `/api/${topic}`);
        const [match] = topic === 'me' && !hasWatched ? JSON.parse(body.toString()).matches : [];
        if (!match) continue;
        hasWatched = true;
        await request(client, `/api/matches/${match.id}`);
        replays++;
      }
    }
    throw new Error('The room ended a stream of events.');
  }

  await Promise.all([
    sleep(minuteMs).then(() => end.abort()),
    ...people.map(async (client, index) => {
      // Pages open over the first five seconds, as no crowd arrives in one instant.
      await sleep((5000 * index) / peopleCount);
      await follow(client).catch((error) => end.signal.aborted || Promise.reject(error));
    }),
    ...people.map(async (client, index) => {
      await sleep((minuteMs * index) / peopleCount);
      await request(client, '/api/bots', { method: 'POST', body: formOf(pythonBot(`${index}`)) });
    }),
  ]);

  times.sort((first, second) => first - second);
  const [medianMs, slowMs] = [0.5, 0.95].map((part) => times[Math.floor(times.length * part)]);
  const played = await ladderMatches(people[0]);
  const detail = `${times.length} requests, median ${medianMs.toFixed(1)} ms; ${replays} first replays fetched, ${played} ladder matches`;
  return { slowMs, detail };
}
