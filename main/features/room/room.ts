import { aborted } from 'node:util';
import { InputError } from '@shared/input-error';
import { friendliestLanguages } from '@shared/languages';
import type { Me, Phase, PracticeRequest, RoomGuide, RoomState } from '@shared/room/api';
import { roomLimits } from '@shared/room/limits';
import type { RoomChange, RoomOverview, RoomRecord, RoomRequest } from '@shared/room/overview';
import { packObstacles } from '@main/play/pack-approval';
import { holdRoomLock } from '@main/store/locks';
import { Arena } from './arena';
import { attendeesOf } from './attendees';
import { Finals } from './finals';
import { guideOf } from './guide';
import { HandIns } from './hand-ins';
import { House } from './house';
import { Ladder } from './ladder';
import { Matches } from './matches';
import { keepCurrentVersion } from './member-entries';
import { Members } from './members';
import { Night, type RoomServices } from './night';
import { Practice } from './practice';
import { checkDeadline, draftRoom } from './room-records';
import { TrialLine } from './trial-line';

const tickMs = 200;
const jobKey = { kind: 'room' } as const;

/**
 * An open room: a job that runs until it is closed, or until the jobs are stopped. It knows nothing
 * of HTTP. An entrant may be shown the message of a `RoomRefusal`, and of no other error.
 */
export class Room {
  readonly members: Members;
  readonly handIns: HandIns;
  readonly ladder: Ladder;
  readonly matches: Matches;
  readonly finals: Finals;
  private readonly arena: Arena;
  private readonly house: House;
  private readonly practice: Practice;
  private readonly line: TrialLine;
  private lastTold = '';

  private constructor(
    private readonly night: Night,
    /** Resolves once the room has stopped, for whatever reason, and its bots are gone. */
    readonly ended: Promise<void>,
  ) {
    this.arena = new Arena(night.services.library, night.record);
    this.house = new House(night);
    this.ladder = new Ladder(night, this.arena, this.house);
    this.practice = new Practice(night, this.arena, this.house, this.ladder);
    this.line = new TrialLine(night, this.ladder, this.practice);
    this.members = new Members(night, this.house, this.ladder, this.line);
    this.handIns = new HandIns(night, this.ladder, this.line);
    this.finals = new Finals(night, this.ladder, this.line);
    this.matches = new Matches(night, this.finals);
  }

  /** A new room. The one before it can no longer be resumed. */
  static async open(services: RoomServices, request: RoomRequest): Promise<Room> {
    const draft = draftRoom(services.library, request);
    return Room.start(services, draft.game, () => services.library.rooms.create(draft));
  }

  /** The latest room, whether it was closed or its process ended. */
  static async resume(services: RoomServices): Promise<Room> {
    const { rooms, games } = services.library;
    const latest = rooms.latest();
    if (!latest) throw new InputError('There is no room to resume. Open a new one.');
    if (latest.packHash) games.preferVersion(latest.packHash);
    return Room.start(services, latest.game, () => {
      rooms.save({ ...rooms.get(latest.id), isOpen: true });
      return rooms.get(latest.id);
    });
  }

  private static async start(services: RoomServices, game: string, save: () => RoomRecord) {
    const { library, jobs } = services;
    const [unapproved] = await packObstacles(services, library.games.get(game));
    if (unapproved) throw new InputError(unapproved.message);

    const opened = Promise.withResolvers<Room>();
    const end = Promise.withResolvers<void>();
    void jobs
      .run(jobKey, async (job) => {
        const release = await holdRoomLock(library.folder);
        try {
          const make = () => new Room(new Night(services, job, save()), end.promise);
          // Maps that cannot be played are refused here, and the room is then not saved.
          await Room.run(library.transaction(make), opened.resolve);
        } finally {
          release();
        }
      })
      .catch(opened.reject)
      .finally(end.resolve);
    return opened.promise;
  }

  private static async run(room: Room, onOpen: (room: Room) => void): Promise<void> {
    const { night } = room;
    const { signal } = night.job;
    // Before anything is served, so that a resumed ladder is never seen without its ratings.
    await room.ladder.order();
    room.line.start();
    night.inBackground(room.ladder.run());
    // Finding and testing a language takes a second or two, which the first hand-in is spared.
    night.inBackground(night.services.approvals.describeSandboxes(friendliestLanguages));
    night.changes.forOrganiser('entries');
    const timer = setInterval(() => room.tick(), tickMs);
    onOpen(room);
    if (!signal.aborted) await aborted(signal, room);
    clearInterval(timer);
    await night.finishTasks();
  }

  get record(): RoomRecord {
    return this.night.record;
  }

  /** Returns the function that unsubscribes. The window follows the topic `room` instead. */
  subscribe(listener: (change: RoomChange) => void): () => void {
    return this.night.services.jobs.subscribe((event) => {
      if (event.type === 'room') listener(event.change);
    });
  }

  state(): RoomState {
    const { record, problem, services } = this.night;
    const { id, name, deadline, announcement } = record;
    return {
      name,
      phase: this.phase,
      deadline,
      now: Date.now(),
      announcement,
      pause:
        problem &&
        'Some matches cannot be played because of a problem on the organiser’s computer. Your bot is not the cause, and nothing is lost.',
      peopleCount: services.library.roomMembers.count(id),
    };
  }

  guide(): Promise<RoomGuide> {
    return guideOf(this.night, this.arena);
  }

  me(memberId: number): Me {
    const member = this.night.member(memberId);
    return {
      name: member.name,
      versions: this.handIns.versionsOf(memberId),
      currentVersion: member.currentNumber,
      matches: this.matches.of(member),
      isPractising: this.practice.isDue(memberId),
    };
  }

  /** Returns at once. The match appears in `me` when it has been played. */
  practise(memberId: number, request: PracticeRequest = {}): void {
    this.line.requestPractice(memberId, request);
  }

  overview(): RoomOverview {
    return {
      record: this.record,
      state: this.state(),
      problem: this.night.problem,
      people: attendeesOf(this.night, this.members),
      queue: this.handIns.queue(),
      sittingOut: this.house.sittingOut,
    };
  }

  /** Where the room is really listening, so that it resumes there. */
  setAddress(host: string, port: number): void {
    this.night.update({ host, port });
  }

  /** An empty text takes the announcement down. */
  announce(typed: string): void {
    const text = typed.trim();
    const most = roomLimits.announcementLength;
    if (text.length > most)
      throw new InputError(`An announcement can have at most ${most} characters.`);
    this.night.update({ announcement: text === '' ? null : { text, at: Date.now() } });
  }

  /** A new deadline opens a frozen room again. */
  setDeadline(deadline: number | null): void {
    checkDeadline(deadline);
    if (this.record.finalsId !== null)
      throw new InputError('The finals have started. Reopen the room before you set a deadline.');
    this.night.update({ deadline, ...(deadline !== null && { isFrozen: false }) });
  }

  freeze(): void {
    this.night.update({ isFrozen: true });
  }

  /** Drops a deadline that has passed. Any finals stay in the library, but are not the room's. */
  reopen(): void {
    const { deadline } = this.record;
    const isAhead = deadline !== null && deadline > Date.now();
    this.night.update({ isFrozen: false, deadline: isAhead ? deadline : null, finalsId: null });
  }

  /** Stops the room, and leaves it marked as open, as a crash would. */
  async stop(): Promise<void> {
    if (!this.night.job.signal.aborted) await this.night.services.jobs.cancel(jobKey);
    await this.ended;
  }

  /** Ends the night. It can still be resumed. */
  async close(): Promise<void> {
    const { library, jobs } = this.night.services;
    await this.stop();
    library.transaction(() => {
      this.night.update({ isOpen: false });
      for (const member of library.roomMembers.list(this.record.id))
        keepCurrentVersion(library, member);
    });
    jobs.announceChanged('room', 'entries', 'matches');
  }

  /** For a new room that could not listen. It is forgotten, unless someone has joined. */
  async discard(): Promise<void> {
    const { rooms, roomMembers } = this.night.services.library;
    const { id } = this.record;
    await this.stop();
    if (roomMembers.count(id) + roomMembers.removed(id).length === 0) rooms.delete(id);
  }

  private get phase(): Phase {
    if (this.record.finalsId !== null) return this.finals.isOver ? 'over' : 'finals';
    return this.night.isFrozen ? 'frozen' : 'open';
  }

  /** Notices what changes by itself or elsewhere: the deadline, the disk, the show, the library. */
  private tick(): void {
    const { night } = this;
    try {
      this.finals.follow();
      this.line.followApprovals();
      this.ladder.followChoices();
      const { phase, pause, peopleCount } = this.state();
      const told = `${phase} ${pause}`;
      if (told !== this.lastTold) night.changes.forEveryone('room');
      this.lastTold = told;
      night.changes.tell(peopleCount);
      night.recover('tick');
    } catch (error) {
      night.setBack('tick', 'Ringside could not read the library', error);
    }
  }
}
