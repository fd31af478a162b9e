import { Button, Menu } from '@mantine/core';
import type { EntryRecord } from '@shared/records/entries';
import { describeVersion } from '@shared/records/version-labels';
import { IconAlertTriangle, IconChevronDown, IconRefresh } from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';
import { call } from '@renderer/api/bridge';
import { useFollowedSources, useVersions } from '@renderer/api/queries';
import { useMakeCurrent } from './use-make-current';

/** Lets an entry follow a file or a folder, so that each save makes a version. */
export function FollowSource({ entry: { id, current } }: { readonly entry: EntryRecord }) {
  const makeCurrent = useMakeCurrent();
  const followed = useFollowedSources().data?.find(({ entryId }) => entryId === id);
  const follow = useMutation({
    meta: { failure: 'Could not follow the source' },
    async mutationFn(kind: 'source-file' | 'source-folder') {
      const [path] = await call('pickPaths', { kind });
      if (path !== undefined) await call('followSource', { id, path });
    },
  });
  const stop = useMutation({
    meta: { failure: 'Could not stop following the source' },
    mutationFn: () => call('followSource', { id, path: null }),
  });
  const problem = followed?.problem;
  const older = useVersions(id).data?.find(
    (version) => version.id === followed?.sameAsId && version.hash !== current.hash,
  );
  const state = older ? `Source is at version ${older.number}` : 'Following source';

  return (
    <Menu position="bottom-end" width="24rem">
      <Menu.Target>
        <Button
          variant="default"
          loading={follow.isPending}
          leftSection={
            problem || older ? (
              <IconAlertTriangle size={18} color="var(--live)" />
            ) : (
              <IconRefresh size={18} />
            )
          }
          rightSection={<IconChevronDown size={16} />}
        >
          {problem ? 'Source cannot be read' : followed ? state : 'Follow source'}
        </Button>
      </Menu.Target>
      <Menu.Dropdown>
        <Menu.Label style={{ overflowWrap: 'anywhere' }}>
          {problem ?? `Each save${followed ? ` of ${followed.path}` : ''} makes a new version.`}
        </Menu.Label>
        {older && (
          <>
            <Menu.Label style={{ overflowWrap: 'anywhere' }}>
              The files are the same as {describeVersion(older)}, but {describeVersion(current)} is
              current. A save that changes them makes a new current version.
            </Menu.Label>
            <Menu.Item onClick={() => makeCurrent(older)}>
              Make version {older.number} current
            </Menu.Item>
          </>
        )}
        <Menu.Item onClick={() => follow.mutate('source-folder')}>Follow a folder…</Menu.Item>
        <Menu.Item onClick={() => follow.mutate('source-file')}>Follow a file…</Menu.Item>
        {followed && <Menu.Item onClick={() => stop.mutate()}>Stop following</Menu.Item>}
      </Menu.Dropdown>
    </Menu>
  );
}
