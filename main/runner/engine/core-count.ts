import { spawnSync } from 'node:child_process';
import { availableParallelism } from 'node:os';
import type { Meter } from './meters';

/** How many matches to play at once. Where a bot's waits cannot be given back, a core is left free. */
export function defaultCoreCount(meter: Meter, countPhysical = physicalCores): number {
  return meter === 'scheduler' ? availableParallelism() : Math.max(countPhysical() - 1, 1);
}

function physicalCores(): number {
  if (process.platform === 'darwin') {
    // The first leaves out the slow cores of Apple's own processors.
    for (const name of ['hw.perflevel0.physicalcpu', 'hw.physicalcpu']) {
      const count = Number(
        spawnSync('/usr/sbin/sysctl', ['-n', name], { encoding: 'utf8' }).stdout,
      );
      if (count > 0) return count;
    }
  }
  // Asking Windows takes a second. A core has two threads at most, so this is never too many.
  return Math.ceil(availableParallelism() / 2);
}
