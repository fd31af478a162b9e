// Outlives Ringside just long enough to end the bots that no sandbox would end with it.
// Each line on stdin is the JSON of all that is running. When stdin closes, Ringside is gone.
const { spawnSync } = require('node:child_process');
const { rmSync } = require('node:fs');
const path = require('node:path');
const { createInterface } = require('node:readline');

let running = [];

function killTree(pid) {
  if (process.platform === 'win32') {
    spawnSync(path.join(process.env.SystemRoot, 'System32/taskkill.exe'), [
      '/pid',
      pid,
      '/T',
      '/F',
    ]);
    return;
  }
  try {
    process.kill(-pid, 'SIGKILL');
  } catch {
    // It had already gone.
  }
}

createInterface({ input: process.stdin })
  .on('line', (line) => (running = JSON.parse(line)))
  .on('close', () => {
    for (const { pid } of running) if (pid) killTree(pid);
    for (const { folder } of running)
      rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  });
