import { setImmediate as pause } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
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

/** Work that lasts until it is told to end. */
function workOn(cores: Cores) {
  const running = new Set<string>();
  const begin = (how: 'use' | 'useAll', name: string, signal?: AbortSignal) => {
    const { promise, resolve } = Promise.withResolvers<void>();
    const work = () => (running.add(name), promise.finally(() => running.delete(name)));
    cores[how](work, signal).catch(() => {});
    return () => (resolve(), pause());
  };
  return { begin, running: () => [...running] };
}

test('work that wants every core waits for the rest, and later work waits for it', async () => {
  const { begin, running } = workOn(new Cores(3));
  const [endFirst, endAlone] = [begin('use', 'first'), begin('useAll', 'alone')];
  for (const name of ['second', 'third']) begin('use', name);
  expect(running()).toEqual(['first']);
  await endFirst();
  begin('use', 'fourth');
  expect(running()).toEqual(['alone']);
  await endAlone();
  expect(running()).toEqual(['second', 'third', 'fourth']);
});

test('once it is cancelled, it holds nothing up', async () => {
  const { begin, running } = workOn(new Cores(2));
  const cancellation = new AbortController();
  begin('use', 'first');
  begin('useAll', 'alone', cancellation.signal);
  begin('use', 'second');
  cancellation.abort();
  await pause();
  expect(running()).toEqual(['first', 'second']);
});

test('all spare work gives way to it, but as spare work it holds up nothing more urgent', async () => {
  const cores = new Cores(3);
  const { begin, running } = workOn(cores);
  const giveWay = vi.fn();
  for (const name of ['older', 'newer'])
    cores.claiming({ priority: 'spare', giveWay }, () => begin('use', name));
  cores.claiming({ priority: 'spare' }, () => begin('useAll', 'spare'));
  begin('use', 'usual');
  expect([running(), giveWay.mock.calls.length]).toEqual([['older', 'newer', 'usual'], 0]);
  begin('useAll', 'alone');
  expect(giveWay).toHaveBeenCalledTimes(2);
});
