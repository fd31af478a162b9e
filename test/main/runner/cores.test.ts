import { setImmediate as pause } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { Cores } from '@main/runner/cores';

test('usual work comes before practice, and practice before spare work', async () => {
  const cores = new Cores(1);
  const first = Promise.withResolvers<void>();
  const order: string[] = [];
  const note = (name: string) => async () => {
    await pause();
    return cores.use(async () => void order.push(name));
  };
  const all = [
    cores.use(() => first.promise),
    cores.claiming({ priority: 'spare' }, note('spare')),
    cores.claiming({ priority: 'practice' }, note('practice 1')),
    cores.claiming({ priority: 'practice' }, note('practice 2')),
    note('usual')(),
  ];
  await pause();
  first.resolve();
  await Promise.all(all);
  expect(order).toEqual(['usual', 'practice 1', 'practice 2', 'spare']);
});

test('only the newest spare work gives way, and never to other spare work', async () => {
  const cores = new Cores(2);
  const stopped: string[] = [];
  const spare = (name: string) => {
    const { promise, resolve } = Promise.withResolvers<void>();
    const giveWay = () => {
      stopped.push(name);
      resolve();
    };
    const done = cores.claiming({ priority: 'spare', giveWay }, () => cores.use(() => promise));
    return { done, resolve };
  };
  const all = ['older', 'newer', 'waiting'].map(spare);
  expect(stopped).toEqual([]);
  await cores.claiming({ priority: 'practice' }, async () => {
    await cores.use(pause);
    await cores.use(pause);
  });
  expect(stopped).toEqual(['newer']);
  for (const { resolve } of all) resolve();
  await Promise.all(all.map(({ done }) => done));
});
