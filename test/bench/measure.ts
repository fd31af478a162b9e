import { appendFileSync } from 'node:fs';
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

/**
 * Prints a figure beside its target, and adds it to the table that ends the run. A miss is
 * reported, not thrown: the machine may be busy.
 */
export function report(title: string, figure: number, target: Target, detail: string): void {
  const [isMet, wanted] =
    'atLeast' in target
      ? [figure >= target.atLeast, `at least ${target.atLeast}`]
      : [figure <= target.atMost, `at most ${target.atMost}`];
  const shown = figure.toFixed(figure < 20 ? 2 : 0);
  const load = `load ${loadavg()[0].toFixed(1)} on ${availableParallelism()} cores`;
  process.stdout.write(
    `\n${isMet ? 'met   ' : 'MISSED'} ${title}: ${shown} (${wanted})\n       ${detail}; ${load}\n`,
  );
  const table = process.env.RINGSIDE_BENCH_TABLE;
  const row = [title, isMet ? shown : `${shown}, missed`, wanted, detail];
  if (table) appendFileSync(table, `| ${row.join(' | ')} |\n`);
}
