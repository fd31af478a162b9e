import { itemAt } from '@shared/collections';
import type { Replay } from '@shared/replay/replay';
import type { PlayerResult } from '@shared/records/result';
import { type SeatStyle, seatStylesOf } from '../boards/seats';

export interface Contender extends PlayerResult {
  readonly seat: number;
  /** What its avatar is made from. Its `name` may differ, being numbered when a bot plays itself. */
  readonly identity: { readonly name: string; readonly author: string };
  readonly style: SeatStyle;
}

export function contendersOf({ bots, result }: Replay): Contender[] {
  const styles = seatStylesOf(bots);
  return result.players.map((player, seat) => {
    const { name, author } = itemAt(bots, seat);
    return { ...player, seat, identity: { name, author }, style: itemAt(styles, seat) };
  });
}
