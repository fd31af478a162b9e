import type { Game } from '../games/game';
import { mapFormatOf, mapsSeating } from '../games/game-tools';
import { gridFromText } from '../maps/grid';
import type { Format, FormatOptions } from './formats/format';

interface Wish<Map> {
  readonly game: Game;
  readonly format: Format;
  readonly options: FormatOptions;
  readonly entryCount: number;
  readonly pool: readonly Map[];
  /** A map that somebody chose is never left out. If it is too small, they are told. */
  readonly isPoolChosen: boolean;
}

/** Settles what was left open: heats no larger than a map can seat, and maps that seat every tie. */
export function fitToMaps<Map extends { readonly text: string }>(wish: Wish<Map>) {
  const { game, format, entryCount, pool, isPoolChosen } = wish;
  const starts = pool.map(({ text }) => mapFormatOf(game).seats(gridFromText(text)));
  const roomiest = Math.max(...starts);
  const isCapped =
    format.id === 'heats' && roomiest >= Math.max(game.seats.min, 2) && roomiest < game.seats.max;
  const options = isCapped
    ? { ...wish.options, heatSize: wish.options.heatSize ?? roomiest }
    : wish.options;

  const inTie = format.seatsInTie?.(game, options) ?? (format.id === 'leaderboard' ? 1 : 2);
  const seats = Math.min(inTie, entryCount);
  return { options, pool: isPoolChosen ? pool : mapsSeating(game, pool, seats) };
}
