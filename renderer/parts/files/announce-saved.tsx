import { Anchor } from '@mantine/core';
import { notifications } from '@mantine/notifications';
import { call } from '@renderer/api/bridge';

export function fileNameOf(path: string): string {
  return path.split(/[\\/]/).at(-1) ?? path;
}

export function announceSaved(path: string): void {
  notifications.show({
    color: 'teal',
    title: `Saved ${fileNameOf(path)}`,
    message: (
      <Anchor component="button" size="sm" onClick={() => void call('showExport', { path })}>
        Show in its folder
      </Anchor>
    ),
  });
}
