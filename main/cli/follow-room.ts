import { renderUnicodeCompact } from 'uqr';
import { plainText } from '@shared/plain-text';
import { joinLink } from '@shared/room/links';
import type { Attendee } from '@shared/room/overview';
import type { Room } from '@main/features/room/room';
import type { Services } from '@main/services';
import { describeFailure } from './failures';
import { say, table } from './output';

export function describeLobby(room: Room, url: string): string {
  const { name, code } = room.record;
  const isLocal = /^(127\.|\[::1\]|localhost$)/.test(new URL(url).hostname);
  const advice = isLocal
    ? 'Only this computer can join. For other computers, add --host with this computer’s address.'
    : 'If nobody can join, check this computer’s firewall, and that the Wi-Fi lets its clients reach each other.';
  const picture =
    process.stdout.isTTY && !isLocal ? [renderUnicodeCompact(joinLink(url, code)), ''] : [];
  const lines = [
    `${plainText(name)} is open.`,
    '',
    `  Address  ${url}`,
    `  Code     ${code}`,
    '',
    ...picture,
  ];
  return [...lines, advice, 'Press Ctrl+C to close the room.'].join('\n');
}

export function describeLadder({ ladder }: Room): string {
  const rows = ladder.table().rows.map(({ rank, name, isHouse, rating, matches }) => {
    return [rank, isHouse ? `${name} (house bot)` : name, rating, matches];
  });
  return table(['Rank', 'Name', 'Rating', 'Matches'], rows);
}

/**
 * Says who joins and how each hand-in does or, if `isQuiet`, only what the organiser must act on.
 * Returns the function that stops it.
 */
export function followRoom(
  { jobs, library }: Services,
  room: Room,
  { isQuiet }: { isQuiet: boolean },
): () => void {
  const lines = () => {
    const { people, problem, sittingOut } = room.overview();
    return new Set([
      ...people.flatMap((person) => [...(isQuiet ? [] : newsOf(person)), ...needsOf(person)]),
      ...sittingOut.map(({ name, reason }) => `The house bot ${name} sits out: ${reason}`),
      ...(problem ? [`Some matches cannot be played: ${problem}`] : []),
    ]);
  };
  let said = lines();
  return jobs.subscribe((event) => {
    if (event.type === 'problem') say(describeFailure(event.error, library.folder));
    if (event.type !== 'saved' || !event.topics.includes('room')) return;
    const now = lines();
    const time = new Date().toTimeString().slice(0, 5);
    for (const line of now) if (!said.has(line)) say(`${time}  ${line}`);
    said = now;
  });
}

function newsOf({ name, latest }: Attendee): string[] {
  const joined = `${name} joined.`;
  if (latest?.status === 'ready') return [joined, `${name}: version ${latest.version} works.`];
  if (latest?.status !== 'failed') return [joined];
  return [joined, `${name}: version ${latest.version} failed. ${latest.problem?.split('\n')[0]}`];
}

function needsOf({ name, latest }: Attendee): string[] {
  if (latest?.status !== 'needs-approval') return [];
  return [
    `${name}: version ${latest.version} cannot be sandboxed. Approve it under Entries in the window.`,
  ];
}
