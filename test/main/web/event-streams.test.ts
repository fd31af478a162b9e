import { PassThrough } from 'node:stream';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { range } from '@shared/collections';
import { EventStreams } from '@main/web/event-streams';

const nothing = { topics: [], memberIds: [], signedOutIds: [] };
let streams: EventStreams;

beforeEach(() => {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  streams = new EventStreams();
});
afterEach(() => {
  streams.close();
  vi.useRealTimers();
});

function openPage(memberId: number) {
  const page = new PassThrough({ encoding: 'utf8', highWaterMark: 1024 });
  streams.add(memberId, page);
  expect(page.read()).toBe('data: {"topics":["room","me","ladder","finals"]}\n\n');
  return page;
}

test('a change to one person is told only to them, at once', () => {
  const [own, other] = [openPage(1), openPage(2)];
  streams.publish({ ...nothing, memberIds: [1] });
  expect([own.read(), other.read()]).toEqual(['data: {"topics":["me"]}\n\n', null]);
});

test('a crowd is told a few pages at a time, and each page once', () => {
  const pages = range(50).map(openPage);
  streams.publish({ ...nothing, topics: ['ladder'] });
  streams.publish({ ...nothing, topics: ['room', 'ladder'] });
  vi.advanceTimersByTime(100);
  expect(pages.filter(({ readableLength }) => readableLength > 0)).toHaveLength(20);
  vi.advanceTimersByTime(1000);
  for (const page of pages) expect(page.read()).toBe('data: {"topics":["ladder","room"]}\n\n');
});

test('a quiet stream gets a comment every 15 seconds', () => {
  const page = openPage(1);
  vi.advanceTimersByTime(15_000);
  expect(page.read()).toBe(':\n\n');
});

test('a page that stops reading is dropped, and the others are not', () => {
  const [stuck, reading] = [openPage(1), openPage(1)];
  for (const _ of range(100)) {
    streams.publish({ ...nothing, memberIds: [1] });
    reading.read();
  }
  expect([stuck.destroyed, reading.destroyed]).toEqual([true, false]);
});
