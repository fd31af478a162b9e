// Outlives Ringside just long enough to end its bots and remove their folders.
// Each line on stdin is the JSON of all that is running. When stdin closes, Ringside is gone.
const { spawnSync } = require('node:child_process');
const { rm } = require('node:fs');
const path = require('node:path');
const { createInterface } = require('node:readline');

let running = { pids: [], folders: [] };

function killTree(pid) {
  if (process.platform === 'win32') {
    const taskkill = path.join(process.env.SystemRoot, 'System32/taskkill.exe');
    spawnSync(taskkill, ['/pid', pid, '/T', '/F'], { windowsHide: true });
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
    for (const pid of running.pids) killTree(pid);
    for (const folder of running.folders) {
      // One that Windows still holds must not keep the others from going.
      rm(folder, { recursive: true, force: true, maxRetries: 3 }, () => {});
    }
  });
