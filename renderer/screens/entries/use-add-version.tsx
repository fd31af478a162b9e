import { Button, Stack, Text } from '@mantine/core';
import { notifications } from '@mantine/notifications';
import type { SavedVersion } from '@shared/records/entries';
import { describeVersion } from '@shared/records/version-labels';
import { capitalised } from '@shared/words';
import { useMutation } from '@tanstack/react-query';
import { call } from '@renderer/api/bridge';
import { noticeId } from './people/corrections';
import { useMakeCurrent } from './use-make-current';

export type VersionSource =
  { readonly pick: 'version-files' | 'version-folder' } | { readonly paths: string[] };

/** Adds a version to one entry, and says what came of it. `onShow` gets the version that it is. */
export function useAddVersion(entryId: number, onShow: (versionId: number) => void) {
  const makeCurrent = useMakeCurrent();
  const { mutate, isPending } = useMutation({
    meta: { failure: 'Could not add the version' },
    async mutationFn(source: VersionSource) {
      const paths =
        'paths' in source ? source.paths : await call('pickPaths', { kind: source.pick });
      return paths.length > 0 ? call('addVersion', { id: entryId, paths }) : null;
    },
    onMutate: () => notifications.hide(noticeId),
    onSuccess(saved) {
      if (!saved) return;
      onShow(saved.version.id);
      const message = (
        <Stack gap={6} align="start">
          <Text size="sm">{describe(saved)}</Text>
          {saved.change === 'older-version' && (
            <Button size="compact-sm" onClick={() => makeCurrent(saved.version)}>
              Make it current
            </Button>
          )}
        </Stack>
      );
      notifications.show({ id: noticeId, message, autoClose: 10_000 });
    },
  });
  return { addVersion: mutate, isPending };
}

function describe({ entry, version, change }: SavedVersion): string {
  const name = describeVersion(version);
  if (change === 'unchanged') return `These files are already here, as ${name}.`;
  if (change !== 'older-version') return `Added ${name}.`;
  return `These files are the same as ${name}. ${capitalised(describeVersion(entry.current))} is still current.`;
}
