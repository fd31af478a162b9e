import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { listFolder } from '@main/files/list-folder';
import { readFact } from '@main/runner/engine/process-tree';
import { type Judgement, ok, problem, unchecked, warning } from './judgement';

interface Battery {
  readonly isInUse: boolean;
  readonly percent: number | null;
}

const lowPercent = 30;

/** Null where the system does not tell. */
export function readLinuxBattery(folder = '/sys/class/power_supply'): Battery | null {
  if (!existsSync(folder)) return null;
  const batteries = listFolder(folder)
    .map((name) => (fact: string) => readFact(join(folder, name), fact).trim())
    // A wireless mouse or clicker has a battery too.
    .filter((read) => read('type') === 'Battery' && read('scope') !== 'Device');
  const levels = batteries.map((read) => parseInt(read('capacity'))).filter(Number.isFinite);
  return {
    isInUse: batteries.some((read) => read('status') === 'Discharging'),
    percent: levels.length > 0 ? Math.max(...levels) : null,
  };
}

export function judgeBattery(battery: Battery | null): Judgement {
  if (!battery)
    return unchecked(
      'Ringside cannot see the battery from here.',
      'Plug a laptop in before the night.',
    );
  const { isInUse, percent } = battery;
  if (!isInUse) return ok('The computer is not running on a battery.');
  const left = percent === null ? '' : `, with ${percent}% left`;
  return (percent !== null && percent < lowPercent ? problem : warning)(
    `The computer is running on its battery${left}. Matches drain it quickly, and bots may run more slowly.`,
    'Plug it in.',
  );
}
