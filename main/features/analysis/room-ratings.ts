import { rateSoloScores } from '@shared/room/ladder';
import { fitRatings } from '@shared/stats/ratings';
import type { RoomStore } from '@main/store/room-store';

/** By version, from a room's ladder matches alone. Earlier versions still tell of their opponents. */
export function rateRoom(rooms: RoomStore, roomId: number, isSolo: boolean): Map<number, number> {
  const seats = rooms.ladderSeats(roomId);
  const ratings = isSolo
    ? rateSoloScores(seats)
    : fitRatings(Map.groupBy(seats, ({ matchId }) => matchId).values());
  return new Map(ratings.map(({ player, elo }) => [player, elo]));
}
