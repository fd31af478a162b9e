import type { Network } from '@shared/ipc/room';
import type { Finding, Occasion } from '@shared/records/readiness';
import type { PlayServices } from '@main/play/play-services';
import { systemMeter } from '@main/runner/engine/meters';
import { judgeBattery, readLinuxBattery } from './battery';
import { judgeLanguages, judgeSandbox } from './bots';
import { judgeDisks, readDisks } from './disk';
import { gatherBots } from './gather-bots';
import type { Judgement } from './judgement';
import { judgeRoom, readRoom } from './room-address';
import { judgeDisplays, judgeSleep } from './desktop';
import { judgeTiming, measureCoreShare } from './timing';

/** What only a door can find out. */
interface Surroundings {
  readonly networks: readonly Network[];
  /** Null in a terminal. */
  readonly desktop: { readonly displayCount: number; readonly isOnBattery: boolean } | null;
}

/** Checks what would go wrong in front of people. Every check gives at least one finding. */
export async function checkReadiness(
  services: PlayServices,
  occasion: Occasion,
  { networks, desktop }: Surroundings,
): Promise<Finding[]> {
  const bots = await gatherBots(services, occasion);
  // After the sandbox's self-tests, and on a core that a match would be given.
  const coreShare = await services.cores.use(measureCoreShare);
  const room = readRoom(services, occasion);
  // On Linux, Electron always says that the power is plugged in.
  const battery =
    process.platform === 'linux'
      ? readLinuxBattery()
      : desktop && { isInUse: desktop.isOnBattery, percent: null };
  const isInWindow = desktop !== null;
  return [
    ...under('languages', ...judgeLanguages(bots)),
    ...under('sandbox', ...judgeSandbox(bots, isInWindow)),
    ...under('timing', judgeTiming(coreShare, systemMeter)),
    ...under('disk', ...judgeDisks(readDisks(services))),
    ...under('battery', judgeBattery(battery)),
    ...under('sleep', judgeSleep(isInWindow, room?.state === 'elsewhere')),
    ...under('display', judgeDisplays(desktop?.displayCount ?? null)),
    ...under('room', judgeRoom(room, networks)),
  ];
}

function under(check: Finding['check'], ...judgements: Judgement[]): Finding[] {
  return judgements.map((judgement) => ({ check, ...judgement }));
}
