import type { Topic } from '@shared/records/jobs';
import type { RoomChange } from '@shared/room/overview';
import type { Job } from '@main/play/jobs';

type PageTopic = RoomChange['topics'][number];

/** How much longer each person in the room makes the wait between two tellings, in milliseconds. */
const slowingPerPerson = { room: 4, ladder: 10, finals: 0, organiser: 2, library: 20 };
const shortestLibraryGapMs = 1000;

/** Gathers what has changed, and tells it at a pace that a full room's pages can follow. */
export class Changes {
  private readonly due = new Set<keyof typeof slowingPerPerson>();
  private readonly toldAt = new Map<string, number>();
  private readonly libraryTopics = new Set<Topic>();
  private readonly memberIds = new Set<number>();
  private readonly signedOutIds = new Set<number>();

  constructor(private readonly job: Job) {}

  forEveryone(...topics: PageTopic[]): void {
    for (const topic of topics) this.due.add(topic);
    this.forOrganiser();
  }

  forMember(id: number): void {
    this.memberIds.add(id);
    this.forOrganiser();
  }

  signOut(id: number): void {
    this.signedOutIds.add(id);
    this.forOrganiser();
  }

  /** The window follows the topic `room`, and its other screens follow the library's. */
  forOrganiser(...libraryTopics: Topic[]): void {
    this.due.add('organiser');
    for (const topic of libraryTopics) this.libraryTopics.add(topic);
    if (libraryTopics.length > 0) this.due.add('library');
  }

  tell(peopleCount: number): void {
    const take = (subject: keyof typeof slowingPerPerson, shortestGapMs = 0) => {
      const gapMs = Math.max(shortestGapMs, slowingPerPerson[subject] * peopleCount);
      const now = performance.now();
      if (now - (this.toldAt.get(subject) ?? -Infinity) < gapMs || !this.due.delete(subject))
        return false;
      this.toldAt.set(subject, now);
      return true;
    };
    const change: RoomChange = {
      topics: (['room', 'ladder', 'finals'] as const).filter((topic) => take(topic)),
      memberIds: emptied(this.memberIds),
      signedOutIds: emptied(this.signedOutIds),
    };
    if (change.topics.length + change.memberIds.length + change.signedOutIds.length > 0)
      this.job.report({ type: 'room', change });
    if (take('organiser')) this.job.report({ type: 'saved', topics: ['room'] });
    if (take('library', shortestLibraryGapMs))
      this.job.report({ type: 'saved', topics: emptied(this.libraryTopics) });
  }
}

function emptied<Item>(set: Set<Item>): Item[] {
  const items = [...set];
  set.clear();
  return items;
}
