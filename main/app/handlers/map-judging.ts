import { checkBalance } from '@main/features/maps/check-balance';
import { testPlay } from '@main/features/maps/test-play';
import type { Services } from '@main/services';
import type { Handlers } from '../ipc';
import type { Jobs } from '../jobs';

export function mapJudgingHandlers(services: Services, jobs: Jobs) {
  const played = new Map<string, number>();
  return {
    testPlay: ({ jobId, ...request }) =>
      jobs.run(jobId, (signal) => testPlay(services, request, signal)),
    checkBalance({ jobId, ...request }) {
      const count = () => played.set(jobId, (played.get(jobId) ?? 0) + 1);
      return jobs.run(jobId, (signal) =>
        checkBalance(services, request, signal, count).finally(() => played.delete(jobId)),
      );
    },
    balanceProgress: ({ jobId }) => played.get(jobId) ?? 0,
  } satisfies Partial<Handlers>;
}
