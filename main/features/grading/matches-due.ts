import { range } from '@shared/collections';
import { seatsInDuel } from '@shared/games/seats';
import type { Played } from '@shared/grading/assessment';
import {
  type Contest,
  contestsOf,
  type Grading,
  isPlayable,
  isSolo,
  referenceId,
} from '@shared/grading/grading';

interface Due {
  readonly groupId: number;
  readonly contest: Contest;
  readonly versionIds: readonly number[];
}

/** The matches against the reference bot that are still to be played. */
export function matchesDue(grading: Grading, played: readonly Played[]): Due[] {
  const done = new Set(played.map(({ groupId, contest }) => `${groupId} ${contest}`));
  const reference = grading.reference.versionId;
  const players = [
    ...(isSolo(grading) ? [{ id: referenceId, versionId: reference }] : []),
    ...grading.groups.filter(isPlayable),
  ];
  const contests = contestsOf(grading);
  return players.flatMap(({ id: groupId, versionId }) =>
    contests
      .filter(({ key }) => !done.has(`${groupId} ${key}`))
      .map((contest) => ({
        groupId,
        contest,
        versionIds: range(seatsInDuel(grading.game)).map((seat) =>
          seat === contest.seat ? versionId : reference,
        ),
      })),
  );
}
