import { itemAt } from '@shared/collections';
import type { Replay } from '@shared/replay/replay';
import type { PlayerResult } from '@shared/records/result';
import { type SeatStyle, seatStylesOf } from '../boards/seats';

export interface Contender extends PlayerResult {
  readonly seat: number;
  /** What its avatar is made from. Its `name` may differ, being numbered when a bot plays itself. */
  readonly identity: { readonly name: string; readonly author: string };
  readonly style: SeatStyle;
  /** Someone else's bot: what it logged, remembered or was privately told is not in the replay. */
  readonly isPrivate: boolean;
}

/** Without `ownSeats`, the replay is whole. */
export function contendersOf({ bots, result }: Replay, ownSeats?: readonly number[]): Contender[] {
  const styles = seatStylesOf(bots);
  return result.players.map((player, seat) => {
    const { name, author } = itemAt(bots, seat);
    const isPrivate = ownSeats !== undefined && !ownSeats.includes(seat);
    return { ...player, seat, identity: { name, author }, style: itemAt(styles, seat), isPrivate };
  });
}
