// Usage: npm run bench [-- part of a file's name]
import { buildIfStale } from './launcher/build.js';
import { projectRoot } from './launcher/commands.js';
import { runOnModernNode } from './launcher/runtime.js';

buildIfStale();
const vitest = ['node_modules/vitest/vitest.mjs', 'run', '--mode', 'bench'];
process.exitCode = await runOnModernNode([...vitest, ...process.argv.slice(2)], {
  cwd: projectRoot,
});
