import { figureOf, ordinal } from '@shared/words';
import { avatarUrl } from '@renderer/ui/avatar-url';
import type { Board } from '@renderer/viewer/boards/board';
import type { Contender } from '@renderer/viewer/player/contenders';
import type { Cursor } from '@renderer/viewer/player/playback-clock';
import { element } from './element';

/** A bot's name and gauges, and its place once a contest is over. */
export function seatCard(
  board: Board,
  { seat, name, identity, style, rank }: Contender,
  isContest: boolean,
) {
  const { color, number } = style;
  const place = element('b', { className: 'place' });
  const gauges = element('div', { className: 'gauges' });
  const title = element(
    'div',
    { className: 'competitor' },
    element('span', { className: 'number', title: `Seat ${number}` }, String(number)),
    element('img', {
      className: 'avatar',
      alt: '',
      src: avatarUrl(identity.author, identity.name),
    }),
    element('bdi', {}, name),
    place,
  );
  const card = element('li', { className: 'seat' }, title, gauges);
  card.style.setProperty('--seat', color);

  function update({ settledState, isAtEnd }: Cursor): void {
    place.textContent = isAtEnd && isContest ? ordinal(rank) : '';
    const lines = board
      .gauges(settledState, seat)
      .flatMap(({ label, value, max }) => [
        element('span', {}, label),
        max === null ? element('span') : element('progress', { max, value, ariaLabel: label }),
        element('b', {}, figureOf(value)),
      ]);
    gauges.replaceChildren(...lines);
  }
  return { card, update };
}
