import log from 'electron-log/main.js';
import { TrialQueue } from '@main/features/trials/trial-queue';
import type { Services } from '@main/services';
import { announceChanged, announceChangedSoon, onChanged } from './announcements';

/** Keeps every version tried, whoever added it. Returns the function that stops this. */
export function runTrials(services: Services): () => Promise<void> {
  const queue = new TrialQueue(services, {
    onTried: () => announceChangedSoon('trials'),
    onError: (error) => log.error('trial', error),
  });
  onChanged((topics) => {
    if (!topics.includes('entries') && !topics.includes('runtimes')) return;
    announceChanged('trials');
    void queue.wake();
  });
  void queue.wake();
  return () => queue.stop();
}
