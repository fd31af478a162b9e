// Usage: npm run bench [-- parts of files' paths within test/bench]
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism, cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { buildIfStale } from './launcher/build.js';
import { fail, projectRoot } from './launcher/commands.js';
import { modernNode, runOnModernNode } from './launcher/runtime.js';
import { runWindowTests } from './launcher/window-tests.js';

const runners = {
  '.bench.ts': (files) =>
    runOnModernNode(['node_modules/vitest/vitest.mjs', 'run', '--mode', 'bench', ...files], {
      cwd: projectRoot,
    }),
  '.spec.ts': (files) => runWindowTests(['--config', 'test/bench/window', ...files], modernNode()),
};

const all = readdirSync(join(projectRoot, 'test/bench'), { recursive: true, encoding: 'utf8' })
  .map((file) => file.replaceAll('\\', '/'))
  .filter((file) => Object.keys(runners).some((ending) => file.endsWith(ending)));
const filters = process.argv.slice(2);
const unknown = filters.find((filter) => !all.some((file) => file.includes(filter)));
if (unknown) fail(`No benchmark matches "${unknown}". Choose from ${all.join(', ')}.`);
const chosen = all.filter(
  (file) => filters.length === 0 || filters.some((part) => file.includes(part)),
);

buildIfStale();
const scratch = mkdtempSync(join(tmpdir(), 'ringside-bench-'));
const table = (process.env.RINGSIDE_BENCH_TABLE = join(scratch, 'figures.md'));
writeFileSync(table, '| Benchmark | Figure | Target | Detail |\n| --- | --- | --- | --- |\n');
for (const [ending, run] of Object.entries(runners)) {
  const files = chosen.filter((file) => file.endsWith(ending)).map((file) => `test/bench/${file}`);
  if (files.length > 0 && (await run(files)) !== 0) process.exitCode = 1;
}
process.stdout.write(
  `\n${cpus()[0]?.model}, ${availableParallelism()} cores\n\n${readFileSync(table, 'utf8')}`,
);
rmSync(scratch, { recursive: true });
