import { EventEmitter, once } from 'node:events';
import type { PracticeRequest } from '@shared/room/api';
import { RoomRefusal } from '@shared/room/refusal';
import type { StoredHandIn } from '@main/store/room-member-store';
import type { Ladder } from './ladder';
import { keepCurrentVersion } from './member-entries';
import type { Night } from './night';
import type { Practice } from './practice';
import { tryHandIn } from './try-hand-in';

const retryMs = 5000;

interface Turn {
  readonly kind: 'trial' | 'practice';
  readonly memberId: number;
  /** `stalled` is after a failure that was no bot's fault, until it is tried again. */
  state: 'waiting' | 'under-way' | 'stalled';
  /** The hand-in that is being tried. */
  number?: number;
}

const keyOf = ({ kind, memberId }: Pick<Turn, 'kind' | 'memberId'>) => `${kind} ${memberId}`;

/**
 * The line for trials and practice. A person has one place in it for each, however much they hand
 * in, and what a turn plays is read from the library when it comes up.
 */
export class TrialLine {
  private readonly store;
  /** In order of arrival. */
  private turns = new Map<string, Turn>();
  private readonly turnEnded = new EventEmitter();
  private underWay = 0;

  constructor(
    private readonly night: Night,
    private readonly ladder: Ladder,
    private readonly practice: Practice,
  ) {
    this.store = night.services.library.roomMembers;
  }

  /** Takes up whatever was due when the room last stopped. */
  start(): void {
    const { record, services } = this.night;
    // The sandbox may work by now, or approval may be waived.
    services.library.transaction(() => {
      for (const handIn of this.store.untried(record.id))
        this.store.saveHandIn({ ...handIn, stage: 'waiting' });
    });
    for (const { id } of this.store.list(record.id)) this.wake(id);
  }

  /** Call it when what is due for this person may have changed. */
  wake(memberId: number): void {
    this.night.changes.forMember(memberId);
    for (const kind of ['trial', 'practice'] as const) {
      const turn: Turn = { kind, memberId, state: 'waiting' };
      const [key, isDue] = [keyOf(turn), this.isDue(turn)];
      const state = this.turns.get(key)?.state;
      if (state === 'under-way') continue;
      if (isDue && !state) this.turns.set(key, turn);
      if (!isDue && state) this.forget(key);
    }
    this.advance();
  }

  requestPractice(memberId: number, request: PracticeRequest): void {
    const turn = this.turns.get(keyOf({ kind: 'practice', memberId }));
    if (turn && turn.state !== 'stalled')
      throw new RoomRefusal('not-now', 'Wait for your last practice match to finish.');
    this.practice.book(memberId, request);
    this.wake(memberId);
  }

  /** Puts hand-ins back in line once they are approved, from whichever screen. */
  followApprovals(): void {
    const { record, services } = this.night;
    const held = this.store.untried(record.id).filter(({ stage }) => stage === 'needs-approval');
    const unapproved = services.library.trials.unapprovedAmong(held.map((one) => one.versionId));
    for (const handIn of held.filter(({ versionId }) => !unapproved.has(versionId))) {
      this.store.saveHandIn({ ...handIn, stage: 'waiting' });
      this.wake(handIn.memberId);
    }
  }

  isTrying({ memberId, number }: StoredHandIn): boolean {
    const turn = this.turns.get(keyOf({ kind: 'trial', memberId }));
    return turn?.state === 'under-way' && turn.number === number;
  }

  /** Resolves once every trial that can be played has been. */
  async finishTrials(): Promise<void> {
    const { signal } = this.night.job;
    const isLeft = ({ kind, state }: Turn) => kind === 'trial' && state !== 'stalled';
    while ([...this.turns.values()].some(isLeft)) await once(this.turnEnded, 'ended', { signal });
  }

  private isDue({ kind, memberId }: Turn): boolean {
    return kind === 'trial'
      ? this.nextHandIn(memberId) !== undefined
      : this.practice.isDue(memberId);
  }

  private nextHandIn(memberId: number) {
    return this.store.untriedOf(memberId).find(({ stage }) => stage === 'waiting');
  }

  private forget(key: string): void {
    this.turns.delete(key);
    this.night.recover(key);
    this.turnEnded.emit('ended');
  }

  private advance(): void {
    const { services, job } = this.night;
    for (const turn of this.turns.values()) {
      if (this.underWay >= services.cores.count || job.signal.aborted) return;
      if (turn.state !== 'waiting') continue;
      turn.state = 'under-way';
      this.underWay++;
      this.night.inBackground(this.take(turn));
    }
  }

  private async take(turn: Turn): Promise<void> {
    const { night } = this;
    const { cores, storage } = night.services;
    const key = keyOf(turn);
    const play = () =>
      turn.kind === 'trial' ? this.playTrial(turn) : this.practice.play(turn.memberId);
    try {
      await storage.persist(night.job.signal, () => cores.claiming({ priority: 'practice' }, play));
      this.forget(key);
      // After the freeze, the finals are waiting for the other trials.
      if (turn.kind === 'trial' && !night.isFrozen) this.keepPlaceForPractice(turn.memberId);
    } catch (error) {
      if (night.job.signal.aborted) return;
      turn.state = 'stalled';
      const name = this.store.find(night.record.id, turn.memberId)?.name ?? 'a removed person';
      night.setBack(key, `Ringside could not play the ${turn.kind} match of ${name}`, error);
      night.inBackground(this.retry(turn));
      this.turnEnded.emit('ended');
    } finally {
      this.underWay--;
    }
    this.wake(turn.memberId);
  }

  /** A version's first match follows its trial, so that its author waits in line only once. */
  private keepPlaceForPractice(memberId: number): void {
    const turn: Turn = { kind: 'practice', memberId, state: 'waiting' };
    // A turn that they have already stays as it is, and only moves to the front.
    if (this.isDue(turn)) this.turns = new Map([[keyOf(turn), turn], ...this.turns]);
  }

  /** From the back of the line. */
  private async retry(turn: Turn): Promise<void> {
    await this.night.wait(retryMs);
    const key = keyOf(turn);
    if (this.turns.get(key) !== turn) return;
    this.turns.delete(key);
    this.turns.set(key, { ...turn, state: 'waiting' });
    this.advance();
  }

  private async playTrial(turn: Turn): Promise<void> {
    const { night, store } = this;
    const { memberId } = turn;
    const handIn = this.nextHandIn(memberId);
    if (!handIn) return;
    turn.number = handIn.number;
    night.changes.forOrganiser();
    const conclude = await tryHandIn(night, handIn);
    night.services.library.transaction(() => {
      const verdict = conclude();
      const untried = store.untriedOf(memberId);
      // The organiser may have rejected it meanwhile, or removed its author.
      if (!untried.some(({ number }) => number === handIn.number)) return;
      const isOvertaken = verdict.stage === 'needs-approval' && untried.length > 1;
      store.saveHandIn({ ...handIn, ...verdict, ...(isOvertaken && { stage: 'replaced' }) });
      if (verdict.stage === 'ready') {
        store.promote(handIn);
        this.practice.book(memberId, { version: handIn.number });
      }
      // One that still waits stays current in the library, where it may have to be approved.
      if (store.untriedOf(memberId).length === 0)
        keepCurrentVersion(night.services.library, night.member(memberId));
    });
    night.changes.forOrganiser('entries', 'trials');
    this.ladder.followPlayers();
  }
}
