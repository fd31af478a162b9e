import { getHeapSpaceStatistics, setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { expect, test } from 'vitest';
import { skipWithout } from '../support/services';
import { median, report } from './measure';
import { knockouts } from './play-knockouts';

setFlagsFromString('--expose-gc');
const collectGarbage = runInNewContext('gc') as () => void;

test('memory over 10,000 matches', async (context) => {
  await skipWithout(context, 'c');
  const play = await knockouts();
  const samples: (NodeJS.MemoryUsage & { young: number })[] = [];
  for (let thousand = 0; thousand < 10; thousand++) {
    expect((await play(1001)).matches).toBe(1000);
    collectGarbage();
    const young = getHeapSpaceStatistics().find(({ space_name }) => space_name === 'new_space')!;
    samples.push({ ...process.memoryUsage(), young: young.physical_space_size });
  }
  const megabytes = (key: string) => samples.map((sample) => sample[key] / 2 ** 20);
  const listed = (key: string) => megabytes(key).map(Math.round).join(', ');
  for (const [key, title, remark] of [
    ['rss', 'Resident memory', `. V8’s space for new objects: ${listed('young')}`],
    ['heapUsed', 'The main thread’s heap', ''],
  ] as const) {
    const sizes = megabytes(key);
    report(
      `${title} late in 10,000 matches, over early`,
      median(sizes.slice(-3)) / median(sizes.slice(1, 4)),
      { atMost: 1.1 },
      `MB after each thousand: ${listed(key)}${remark}`,
    );
  }
});
