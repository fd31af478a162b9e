import { expect, test } from 'vitest';
import { inventHistory } from '../support/history';
import { freshServices } from '../support/services';
import { median, race, report } from './measure';

test('filtering 100,000 matches', async () => {
  const { library } = await freshServices();
  const { matches, filters } = inventHistory(library, 100_000);
  expect(matches).toHaveLength(100_000);
  const times = await race(
    3,
    ...filters.map((filter) => () => library.matches.search(filter, null, 100)),
  );
  const slowest = Math.max(...times);
  const detail = `median of ${filters.length} mixes ${median(times).toFixed(1)} ms`;
  report('The slowest filter of 100,000 matches, ms', slowest, { atMost: 100 }, detail);
});
