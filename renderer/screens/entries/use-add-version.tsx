import { Button, Stack, Text } from '@mantine/core';
import { notifications } from '@mantine/notifications';
import type { SavedVersion } from '@shared/records/entries';
import { useMutation } from '@tanstack/react-query';
import { call } from '@renderer/api/bridge';
import { noticeId } from './people/corrections';

export type VersionSource =
  | { readonly pick: 'version-files' | 'version-folder' }
  | { readonly paths: string[] }
  /** An older version, whose files become the newest. */
  | { readonly versionId: number };

/** Adds a version to one entry, and says what came of it. `onShow` gets the version that it is. */
export function useAddVersion(entryId: number, onShow: (versionId: number) => void) {
  const { mutate, isPending } = useMutation({
    meta: { failure: 'Could not add the version' },
    async mutationFn(source: VersionSource) {
      if ('versionId' in source) return call('restoreVersion', source);
      const paths =
        'paths' in source ? source.paths : await call('pickPaths', { kind: source.pick });
      return paths.length > 0 ? call('addVersion', { id: entryId, paths }) : null;
    },
    onMutate: () => notifications.hide(noticeId),
    onSuccess(saved): void {
      if (!saved) return;
      const versionId = saved.version.id;
      onShow(versionId);
      const message = (
        <Stack gap={6} align="start">
          <Text size="sm">{describe(saved)}</Text>
          {saved.change === 'older-version' && (
            <Button size="compact-sm" onClick={() => mutate({ versionId })}>
              Make it the newest
            </Button>
          )}
        </Stack>
      );
      notifications.show({ id: noticeId, message, autoClose: 10_000 });
    },
  });
  return { addVersion: mutate, isPending };
}

function describe({ entry, version: { number }, change }: SavedVersion): string {
  if (change === 'unchanged') return `These files are already here, as version ${number}.`;
  if (change !== 'older-version') return `Added version ${number}.`;
  return `These files are the same as version ${number}. Version ${entry.current.number} is still the newest.`;
}
