import { expect, test } from 'vitest';
import { inventHistory } from '../../support/history';
import { freshServices } from '../../support/services';

test('every mix of filters finds what reading each match would, page by page', async () => {
  const { library } = await freshServices();
  const { matches, filters } = inventHistory(library, 200);
  for (const filter of filters) {
    const { game, entryId, mapId, outcome, warning } = filter;
    const expected = matches.filter((match) => {
      const seats = match.seats.filter(({ entry }) => !entryId || entry.id === entryId);
      const isDraw = match.seats.every(({ rank }) => rank === 1);
      return (
        seats.length > 0 &&
        (!game || match.game === game) &&
        (!mapId || match.mapId === mapId) &&
        (!outcome ||
          seats.some(({ rank }) => outcome === (isDraw ? 'drawn' : rank === 1 ? 'won' : 'lost'))) &&
        (!warning || seats.some((seat) => seat.warning && ['*', seat.warning].includes(warning)))
      );
    });
    const first = library.matches.search(filter, null, 7);
    const rest = library.matches.search(filter, first.at(-1)?.id ?? null, 500);
    expect(
      [...first, ...rest].map(({ id }) => id),
      JSON.stringify(filter),
    ).toEqual(expected.map(({ id }) => id).toReversed());
  }
  const listed = library.matches.search({ matchIds: [3, 999, 8, 3] }, null, 10);
  expect(listed.map(({ id }) => id)).toEqual([8, 3]);
});
