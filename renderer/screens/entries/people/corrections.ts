import { notifications } from '@mantine/notifications';
import type { Correction } from '@shared/ipc/people';
import { useMutation, useQuery } from '@tanstack/react-query';
import { useEffect } from 'react';
import { call } from '@renderer/api/bridge';
import { queryClient } from '@renderer/ui/query-client';
import { offerUndo } from '@renderer/ui/offer-undo';

export function useCorrections() {
  return useQuery({ queryKey: ['entries', 'corrections'], queryFn: () => call('listCorrections') });
}

/** A tournament is read once and then only added to, so a corrected name needs a fresh start. */
function forgetTournaments(): void {
  void queryClient.resetQueries({ queryKey: ['tournaments'] });
}

/** Only the latest change can be undone, so an entry's notices take one another's place. */
export const noticeId = 'entry-change';

export function useUndoCorrection(): (id: number) => void {
  return useMutation({
    meta: { failure: 'Could not undo the change' },
    mutationFn: (id: number) => call('undoCorrection', { id }),
    onMutate: () => notifications.hide(noticeId),
    onSuccess: forgetTournaments,
  }).mutate;
}

/** For a dialog, which shows the error itself. What was done is said with a way back. */
export function useCorrect(onDone: () => void) {
  const undo = useUndoCorrection();
  // In a small window, the last notice would cover the dialog's buttons.
  useEffect(() => void notifications.hide(noticeId), []);
  return useMutation({
    meta: { showsOwnError: true },
    mutationFn: (correction: Correction) => call('correct', correction),
    onSuccess(made) {
      forgetTournaments();
      if (made) offerUndo(noticeId, made.summary, () => undo(made.id));
      onDone();
    },
  });
}
