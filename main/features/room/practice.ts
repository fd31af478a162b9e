import { isDeepStrictEqual } from 'node:util';
import { itemAt, range } from '@shared/collections';
import type { PracticeRequest } from '@shared/room/api';
import { RoomRefusal } from '@shared/room/refusal';
import { playMatch } from '@main/play/play-match';
import type { Arena } from './arena';
import type { House } from './house';
import type { Ladder } from './ladder';
import type { Night } from './night';
import { workingHandIn } from './own-versions';

/** Matches that count for nothing. The library keeps the one that is due for each person. */
export class Practice {
  private readonly store;

  constructor(
    private readonly night: Night,
    private readonly arena: Arena,
    private readonly house: House,
    private readonly ladder: Ladder,
  ) {
    this.store = night.services.library.roomMembers;
  }

  isDue(memberId: number): boolean {
    return this.store.practiceOf(memberId) !== null;
  }

  /** Takes the place of one that is due. */
  book(memberId: number, { opponent, version }: PracticeRequest): void {
    const number = version ?? this.night.member(memberId).currentNumber;
    if (number === null)
      throw new RoomRefusal('not-now', 'Hand in a bot that works before you practise.');
    const { versionId } = workingHandIn(this.night, memberId, number);
    const opponentId = opponent === undefined ? null : this.ladder.versionCalled(opponent);
    this.store.setPractice(memberId, { versionId, opponentId });
  }

  async play(memberId: number): Promise<void> {
    const { services, job, record, changes } = this.night;
    const { library } = services;
    const due = this.store.practiceOf(memberId);
    if (!due) return;
    const opponentId = due.opponentId ?? (await this.house.first());
    const { seatCounts } = this.arena;
    const seats = seatCounts.find((count) => count > 1 && opponentId) ?? itemAt(seatCounts, 0);
    const lineUp = range(seats).map((seat) => (seat > 0 && opponentId) || due.versionId);
    const match = await playMatch(services, this.arena.order(lineUp), job);
    library.transaction(() => {
      library.rooms.addMatch(record.id, library.matches.save(match), memberId);
      // A newer version may have passed its trial meanwhile, and its own practice is then due.
      if (isDeepStrictEqual(this.store.practiceOf(memberId), due))
        this.store.setPractice(memberId, null);
    });
    changes.forOrganiser('matches');
  }
}
