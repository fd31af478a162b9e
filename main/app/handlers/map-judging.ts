import { checkBalance } from '@main/features/maps/check-balance';
import { testPlay } from '@main/features/maps/test-play';
import type { Services } from '@main/services';
import type { Handlers } from '../ipc';

export function mapJudgingHandlers(services: Services) {
  return {
    testPlay: (request) => testPlay(services, request),
    checkBalance: (request) => checkBalance(services, request),
  } satisfies Partial<Handlers>;
}
