import { itemAt } from '@shared/collections';
import type { Replay } from '@shared/replay/replay';
import type { MatchSummary } from '@shared/room/api';
import { roomLimits } from '@shared/room/limits';
import { RoomRefusal } from '@shared/room/refusal';
import { visibleReplay } from '@shared/room/visible-replay';
import { numberRepeats } from '@shared/words';
import { unpackReplay } from '@main/files/replay-file';
import type { Member } from '@main/store/room-member-store';
import type { Finals } from './finals';
import type { Night } from './night';
import { hiderOfPaths } from './private-paths';

/** The only way from the room to a match: its own finished ones, and the revealed finals. */
export class Matches {
  constructor(
    private readonly night: Night,
    private readonly finals: Finals,
  ) {}

  /** Newest first. */
  of({ id, entryId }: Member): MatchSummary[] {
    if (entryId === null) return [];
    const seats = this.night.services.library.rooms.listedSeats(
      { id, entryId },
      [...this.finals.revealedMatchIds()],
      roomLimits.listedMatches,
    );
    return [...Map.groupBy(seats, ({ matchId }) => matchId)].map(([matchId, lineUp]) => {
      const own = lineUp.findIndex((seat) => seat.entryId === entryId);
      const { kind, playedAt, version } = itemAt(lineUp, own);
      return {
        id: matchId,
        kind,
        playedAt,
        version: version ?? 0,
        seats: lineUp.map(({ name, rank, score, status, entryId: owner }) => {
          return { name, isOwn: owner === entryId, rank, score, status };
        }),
      };
    });
  }

  /** The ladder's, newest first. */
  recent(most: number): number[] {
    return this.night.services.library.rooms.recentLadderMatches(this.night.record.id, most);
  }

  /** With only what this member may see or, for null, what anyone may. */
  async replay(matchId: number, memberId: number | null): Promise<Replay> {
    const { services, record } = this.night;
    const { rooms, withHidden } = services.library;
    if (!rooms.hasMatch(record.id, matchId) && !this.finals.revealedMatchIds().has(matchId))
      throw new RoomRefusal('not-found', 'The room has no such match.');
    const owners = rooms.seatsOf(matchId);
    const whole = unpackReplay(withHidden.matches.packedReplay(matchId));
    const languages = whole.bots.map(({ language }) => language);
    const replay = visibleReplay(whole, {
      seats: owners.flatMap((owner, seat) => (memberId && owner.memberId === memberId ? seat : [])),
      hidePaths: await hiderOfPaths(services, languages),
    });

    const names = numberRepeats(owners.map(({ name }) => name));
    const bots = replay.bots.map((bot, seat) => {
      const owner = itemAt(owners, seat);
      const author = owner.memberId === null ? bot.author : owner.name;
      return { ...bot, name: itemAt(names, seat), author };
    });
    const players = replay.result.players.map((player, seat) => {
      return { ...player, name: itemAt(names, seat) };
    });
    return { ...replay, bots, result: { ...replay.result, players } };
  }
}
