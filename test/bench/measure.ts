import { availableParallelism, loadavg } from 'node:os';

export async function timed<Result>(work: () => Result | Promise<Result>) {
  const started = performance.now();
  const result = await work();
  return { ms: performance.now() - started, result };
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
}

/** The median time of each contender. They take turns, so that a busy spell slows them alike. */
export async function race(rounds: number, ...contenders: (() => unknown)[]): Promise<number[]> {
  const times = contenders.map((): number[] => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, contender] of contenders.entries())
      times[index].push((await timed(contender)).ms);
  }
  return times.map(median);
}

type Target = { atLeast: number } | { atMost: number };

/** Prints a ratio beside its target. A miss is reported, not thrown: the machine may be busy. */
export function report(title: string, ratio: number, target: Target, detail: string): void {
  const [isMet, wanted] =
    'atLeast' in target
      ? [ratio >= target.atLeast, `at least ${target.atLeast}`]
      : [ratio <= target.atMost, `at most ${target.atMost}`];
  const load = `load ${loadavg()[0].toFixed(1)} on ${availableParallelism()} cores`;
  process.stdout.write(
    `\n${isMet ? 'met   ' : 'MISSED'} ${title}: ${ratio.toFixed(2)} (${wanted})\n       ${detail}; ${load}\n`,
  );
}
