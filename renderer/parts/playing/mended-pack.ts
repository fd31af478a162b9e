import { notifications } from '@mantine/notifications';
import type { StoredJob } from '@shared/records/jobs';
import { call } from '@renderer/api/bridge';

/** Call before resuming. After a referee's failure, a mended version takes over if there is one. */
export async function takeMendedPack(job: StoredJob, path?: string): Promise<void> {
  const version = await call('takeMendedPack', { job, path });
  if (version !== null)
    notifications.show({ title: `Now playing ${version}`, message: 'Earlier results are kept.' });
}
