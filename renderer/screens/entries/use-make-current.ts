import { notifications } from '@mantine/notifications';
import type { VersionRecord } from '@shared/records/entries';
import { describeVersion } from '@shared/records/version-labels';
import { capitalised } from '@shared/words';
import { useMutation } from '@tanstack/react-query';
import { call } from '@renderer/api/bridge';
import { offerUndo } from '@renderer/ui/offer-undo';
import { noticeId } from './people/corrections';

/** Makes a version the one that plays, and says so with a way back. */
export function useMakeCurrent(): (version: VersionRecord) => void {
  const change = {
    meta: { failure: 'Could not make the version current' },
    mutationFn: ({ id }: VersionRecord) => call('makeVersionCurrent', { versionId: id }),
  };
  const undo = useMutation({ ...change, onMutate: () => notifications.hide(noticeId) });
  return useMutation({
    ...change,
    onSuccess(before, version) {
      // The second of two clicks changes nothing, and must leave the way back as it is.
      if (before.id === version.id) return;
      notifications.hide(noticeId);
      const text = `${capitalised(describeVersion(version))} is current. Tournaments that exist keep their versions.`;
      offerUndo(noticeId, text, () => undo.mutate(before));
    },
  }).mutate;
}
