import type { OwnVersion } from '@shared/room/api';
import { RoomRefusal } from '@shared/room/refusal';
import type { StoredHandIn } from '@main/store/room-member-store';
import type { Night } from './night';

/** A hand-in as its author is told of it. */
export function ownVersion(handIn: StoredHandIn): OwnVersion {
  const { number, stage, problem, fix, language, mainFile, handedInAt } = handIn;
  const isReplaced = stage === 'replaced';
  return {
    version: number,
    status: isReplaced || stage === 'rejected' ? 'failed' : stage,
    problem: isReplaced ? 'This version was not tried, because a newer one replaced it.' : problem,
    fix,
    isReplaced,
    language,
    mainFile,
    handedInAt,
  };
}

export function handInOf(night: Night, memberId: number, number: number): StoredHandIn {
  const handIn = night.services.library.roomMembers.handIn({ memberId, number });
  if (handIn) return handIn;
  throw new RoomRefusal('not-found', 'You have no version with this number.');
}

export function workingHandIn(night: Night, memberId: number, number: number): StoredHandIn {
  const handIn = handInOf(night, memberId, number);
  if (handIn.stage === 'ready') return handIn;
  throw new RoomRefusal(
    'not-now',
    `Version ${number} has not passed its trial, so it cannot play.`,
  );
}
