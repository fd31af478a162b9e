import { notifications } from '@mantine/notifications';
import { useEffect } from 'react';
import { useStorageProblem } from '@renderer/api/queries';

/** Says on every screen, for as long as it lasts, that play is waiting for the disk. */
export function useStorageNotice(): void {
  const problem = useStorageProblem();
  useEffect(() => {
    if (problem === null) return undefined;
    const id = notifications.show({
      color: 'yellow',
      title: 'Waiting: nothing can be saved',
      message: `${problem} Every saved match is safe, and play will go on by itself.`,
      autoClose: false,
      withCloseButton: false,
    });
    return () => void notifications.hide(id);
  }, [problem]);
}
