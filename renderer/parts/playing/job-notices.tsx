import { Button, Group, Progress } from '@mantine/core';
import { notifications } from '@mantine/notifications';
import type { Announcement } from '@shared/ipc/announcements';
import type { Activity, JobKey } from '@shared/records/jobs';
import { useJob, useProgress, watchActivity } from '@renderer/api/jobs';

const transferTitles: Partial<Record<JobKey['kind'], string>> = {
  import: 'Importing',
  export: 'Exporting',
};
/** An import or export that is over sooner needs no notice. */
const transferDelayMs = 400;
const lasting = { autoClose: false, withCloseButton: false };

// Every notice about a job that may outlast its screen is raised here.

/** Shows the notices that follow from what the main process announces. */
export function followJobNotices(): void {
  window.ringside.subscribe(showProblem);

  const hiders = new Map<string, () => void>();
  watchActivity((activity) => {
    const due = lastingNotices(activity);
    for (const [name, hide] of hiders) {
      if (due.has(name)) continue;
      hide();
      hiders.delete(name);
    }
    for (const [name, show] of due) if (!hiders.has(name)) hiders.set(name, show());
  });
}

function showProblem(announcement: Announcement): void {
  if (announcement.type !== 'show-problem') return;
  const title = 'The show’s matches could not be played';
  notifications.show({ color: 'red', title, message: announcement.message, autoClose: false });
}

/** For someone who has left the quick match's screen, and so is not taken to its replay. */
export function showQuickMatchOver(): void {
  notifications.show({ message: 'The quick match is over. Its replay is in Matches.' });
}

/** Those that stay while their cause does. Each function shows one, and returns what hides it. */
function lastingNotices({ jobs, storageProblem }: Activity) {
  const notices = new Map<string, () => () => void>();
  if (storageProblem !== null) notices.set(storageProblem, () => showStorageWait(storageProblem));
  for (const { key } of jobs) {
    const title = transferTitles[key.kind];
    if (title) notices.set(`${key.kind} ${key.id}`, () => showTransfer(key, title));
  }
  return notices;
}

function showStorageWait(problem: string): () => void {
  const id = notifications.show({
    ...lasting,
    color: 'yellow',
    title: 'Paused, because nothing can be saved',
    message: `${problem} Every saved match is safe, and play will resume automatically.`,
  });
  return () => void notifications.hide(id);
}

function showTransfer(job: JobKey, title: string): () => void {
  const id = crypto.randomUUID();
  const message = <TransferBar job={job} title={title} />;
  const timer = setTimeout(
    () => notifications.show({ ...lasting, id, title, message }),
    transferDelayMs,
  );
  return () => {
    clearTimeout(timer);
    notifications.hide(id);
  };
}

function TransferBar({ job, title }: { readonly job: JobKey; readonly title: string }) {
  const { done, total } = useProgress(job) ?? { done: 0, total: 1 };
  const { cancel } = useJob(job);
  return (
    <Group wrap="nowrap">
      <Progress value={(100 * done) / total} flex={1} aria-label={title} />
      <Button size="compact-sm" variant="default" onClick={cancel}>
        Cancel
      </Button>
    </Group>
  );
}
