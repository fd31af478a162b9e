import { buffer } from 'node:stream/consumers';
import { resultsOf } from '@shared/exports/results';
import { InputError } from '@shared/input-error';
import type { RevealedFinals } from '@shared/room/api';
import type { FinalsRequest } from '@shared/room/overview';
import { RoomRefusal } from '@shared/room/refusal';
import { anyone, visibleResult } from '@shared/room/visible-replay';
import { isCeremony } from '@shared/show/position';
import { revealedLog } from '@shared/show/revealed-bracket';
import { listed } from '@shared/words';
import { webPage } from '@main/features/exports/web-page';
import { drawFinals, noFinalists } from './draw-finals';
import type { Ladder } from './ladder';
import type { Night } from './night';
import type { TrialLine } from './trial-line';

interface Seen {
  /** All that this was derived from. */
  readonly mark: string;
  readonly finals: RevealedFinals;
  readonly createdAt: number;
  readonly matchIds: ReadonlySet<number>;
  readonly isOver: boolean;
  page?: Promise<Buffer>;
}

/**
 * The room's tournament. What is revealed follows the show's own position, because the organiser
 * may look at all the results in the window while the audience has not seen them.
 */
export class Finals {
  private seen: Seen | null = null;

  constructor(
    private readonly night: Night,
    private readonly ladder: Ladder,
    private readonly line: TrialLine,
  ) {}

  /** Whether the show has reached its podium. */
  get isOver(): boolean {
    return this.follow()?.isOver ?? false;
  }

  /**
   * Freezes the room, waits for the last trials, and makes a tournament that is seeded by the
   * ladder. Resolves to its id, or to that of the finals that there are already.
   */
  async start(request: FinalsRequest = {}): Promise<number> {
    const { night } = this;
    const { library, jobs } = night.services;
    const roomId = night.record.id;
    if (night.record.finalsId !== null) return night.record.finalsId;
    // A click that comes far too early must not close hand-ins.
    const { roomMembers } = library;
    const hopefuls = [...roomMembers.current(roomId), ...roomMembers.untried(roomId)];
    if (hopefuls.length === 0 && !request.withHouseBots) throw noFinalists();
    night.update({ isFrozen: true });
    await this.line.finishTrials();
    const order = await this.ladder.order();

    const { finalsId, name } = night.record;
    if (finalsId !== null) return finalsId;
    if (!night.isFrozen)
      throw new InputError('The room was reopened, so the finals did not start.');
    const names = new Set(roomMembers.untried(roomId).map((handIn) => handIn.name));
    if (names.size > 0) {
      throw new InputError(
        `The queue still holds a hand-in from ${listed([...names])}. Approve or reject each, and then start the finals.`,
      );
    }
    const plan = drawFinals(night, order, request);
    const id = library.transaction(() => {
      const created = library.tournaments.create(request.name ?? name, plan);
      library.shows.setUnderWay(created, true);
      night.update({ finalsId: created });
      return created;
    });
    jobs.announceChanged('tournaments', 'room');
    return id;
  }

  /** Null before the finals. The same object for as long as nothing has changed. */
  revealed(): RevealedFinals | null {
    return this.follow()?.finals ?? null;
  }

  revealedMatchIds(): ReadonlySet<number> {
    return this.follow()?.matchIds ?? new Set();
  }

  /** The night's web page, as one HTML file. */
  async page(): Promise<Buffer> {
    const seen = this.follow();
    if (!seen?.isOver)
      throw new RoomRefusal('not-found', 'The night’s page will be ready when the show is over.');
    const { services, job } = this.night;
    const make = () =>
      buffer(webPage(services, resultsOf({ ...seen.finals, ...seen }), { signal: job.signal }));
    seen.page ??= make().catch((error: unknown) => {
      delete seen.page;
      throw error;
    });
    return seen.page;
  }

  /** Catches up with the show, which may be another process's. A hidden result changes nothing. */
  follow(): Seen | null {
    const { record, services, changes } = this.night;
    const { shows, rooms, withHidden } = services.library;
    const id = record.finalsId;
    if (id === null) {
      if (this.seen) changes.forEveryone('finals');
      return (this.seen = null);
    }
    const { revealed, stage } = shows.load(id).position;
    const isOver = isCeremony(stage);
    const mark = JSON.stringify([id, isOver, rooms.changeMark(id), revealed]);
    if (this.seen?.mark === mark) return this.seen;

    const tournament = withHidden.tournaments.get(id);
    const { name, plan, createdAt } = tournament;
    const log = revealedLog(tournament, revealed).map((entry) =>
      entry.type === 'result' ? { ...entry, result: visibleResult(entry.result, anyone) } : entry,
    );
    const matchIds = new Set(
      log.flatMap((entry) => (entry.type === 'result' ? entry.matchId : [])),
    );
    const known = this.seen?.matchIds ?? new Set<number>();
    for (const matchId of [...matchIds, ...known]) {
      if (matchIds.has(matchId) && known.has(matchId)) continue;
      for (const { memberId } of rooms.seatsOf(matchId)) if (memberId) changes.forMember(memberId);
    }
    changes.forEveryone('finals');
    return (this.seen = { mark, finals: { name, plan, log }, createdAt, matchIds, isOver });
  }
}
