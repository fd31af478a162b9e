import { powerMonitor, screen } from 'electron';
import { checkReadiness } from '@main/features/readiness/readiness';
import type { Services } from '@main/services';
import { listNetworks } from '@main/web/networks';
import type { Handlers } from '../ipc';

export function readinessHandlers(services: Services) {
  return {
    checkReadiness: (occasion) =>
      checkReadiness(services, occasion, {
        networks: listNetworks(),
        desktop: {
          displayCount: screen.getAllDisplays().length,
          isOnBattery: powerMonitor.isOnBatteryPower(),
        },
      }),
  } satisfies Partial<Handlers>;
}
