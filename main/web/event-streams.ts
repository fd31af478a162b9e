import type { Writable } from 'node:stream';
import type { PageEvent, PageTopic } from '@shared/room/api';
import type { RoomChange } from '@shared/room/overview';

const streamsPerPerson = 8;
/** Often enough that no router, and no page, takes a quiet stream for a dead one. */
const heartbeatMs = 15_000;
/** A page that is told of a change fetches it, so a crowd is told a few pages at a time. */
const round = { pages: 20, ms: 100 };

/** The server-sent events of every page that is open. */
export class EventStreams {
  private readonly byMember = new Map<number, Set<Writable>>();
  /** What each page has yet to be told. The page that has waited longest is first. */
  private readonly untold = new Map<Writable, Set<PageTopic>>();
  private readonly timers = [
    setInterval(() => this.tellSome(), round.ms).unref(),
    setInterval(() => this.all().forEach((stream) => send(stream, ':')), heartbeatMs).unref(),
  ];

  /** The first event names every topic, as a page that reconnects may have missed any of them. */
  add(memberId: number, stream: Writable): void {
    const streams = this.byMember.get(memberId) ?? new Set();
    this.byMember.set(memberId, streams.add(stream));
    stream.on('close', () => {
      streams.delete(stream);
      this.untold.delete(stream);
    });
    // The oldest gives way, since a phone that left the Wi-Fi never says that it has gone.
    for (const oldest of [...streams].slice(0, -streamsPerPerson)) oldest.end();
    this.tell(stream, ['room', 'me', 'ladder', 'finals']);
  }

  publish({ topics, memberIds, signedOutIds }: RoomChange): void {
    for (const stream of this.of(signedOutIds)) stream.end();
    if (topics.length > 0) {
      for (const stream of this.all())
        this.untold.set(stream, new Set([...(this.untold.get(stream) ?? []), ...topics]));
    }
    for (const stream of this.of(memberIds))
      this.tell(stream, [...(this.untold.get(stream) ?? []), 'me']);
  }

  close(): void {
    for (const timer of this.timers) clearInterval(timer);
    for (const stream of this.all()) stream.end();
  }

  private tellSome(): void {
    for (const [stream, topics] of [...this.untold].slice(0, round.pages))
      this.tell(stream, [...topics]);
  }

  private tell(stream: Writable, topics: readonly PageTopic[]): void {
    this.untold.delete(stream);
    send(stream, `data: ${JSON.stringify({ topics } satisfies PageEvent)}`);
  }

  private of(memberIds: readonly number[]): Writable[] {
    return memberIds.flatMap((id) => [...(this.byMember.get(id) ?? [])]);
  }

  private all(): Writable[] {
    return this.of([...this.byMember.keys()]);
  }
}

/** A page that has stopped reading is dropped, so that nothing piles up for it. */
function send(stream: Writable, line: string): void {
  if (!stream.writableEnded && !stream.write(`${line}\n\n`)) stream.destroy();
}
