import { notifications } from '@mantine/notifications';
import { useMutation } from '@tanstack/react-query';
import { offerUndo } from './offer-undo';

/** Archives or restores one thing. Archiving says `notice`, with a way back. */
export function useArchive(
  noticeId: string,
  notice: string,
  save: (isArchived: boolean) => Promise<unknown>,
): (isArchived: boolean) => void {
  const { mutate } = useMutation({
    meta: {
      failure: (isArchived: boolean) => `Could not ${isArchived ? 'archive' : 'restore'} this item`,
    },
    mutationFn: save,
    onSuccess(_nothing, isArchived): void {
      if (isArchived) offerUndo(noticeId, notice, () => mutate(false));
      else notifications.hide(noticeId);
    },
  });
  return mutate;
}
