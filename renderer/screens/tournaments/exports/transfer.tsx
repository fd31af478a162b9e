import { Button, Group, Progress } from '@mantine/core';
import { notifications } from '@mantine/notifications';
import { call, cancelJob } from '@renderer/api/bridge';

const pollMs = 400;

/** Runs an import or an export. One that takes a while shows its progress, and can be cancelled. */
export async function withTransfer<Result>(
  title: string,
  work: (jobId: string) => Promise<Result>,
): Promise<Result> {
  const jobId = crypto.randomUUID();
  let isOver = false;
  const refresh = async () => {
    const share = await call('transferProgress', { jobId });
    if (share === null || isOver) return;
    const message = (
      <Group wrap="nowrap">
        <Progress value={share * 100} flex={1} aria-label={title} />
        <Button size="compact-sm" variant="default" onClick={() => cancelJob(jobId)}>
          Cancel
        </Button>
      </Group>
    );
    const notice = { id: jobId, title, message, autoClose: false, withCloseButton: false };
    notifications.show(notice);
    notifications.update(notice);
  };
  const timer = setInterval(() => void refresh(), pollMs);
  try {
    return await work(jobId);
  } finally {
    isOver = true;
    clearInterval(timer);
    notifications.hide(jobId);
  }
}
