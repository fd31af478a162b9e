import { notifications } from '@mantine/notifications';
import { messageOf } from '@shared/input-error';
import { replayExtensions } from '@shared/replay/replay';
import { call } from '@renderer/api/bridge';
import { openRoute } from '@renderer/navigation/routes';
import { fileNameOf } from './announce-saved';

export function isReplayFile(path: string): boolean {
  return replayExtensions.some((extension) => path.toLowerCase().endsWith(`.${extension}`));
}

/** Opens each on top of the last, or says why not. Without paths, it asks for them. */
export async function openReplayFiles(paths?: readonly string[]): Promise<void> {
  for (const path of paths ?? (await call('pickPaths', { kind: 'replays' }))) {
    try {
      const replay = await call('openReplay', { path });
      openRoute({
        screen: 'replay-file',
        name: fileNameOf(path),
        replay,
        key: crypto.randomUUID(),
      });
    } catch (error) {
      const title = `Could not open ${fileNameOf(path)}`;
      notifications.show({ color: 'red', title, message: messageOf(error), autoClose: false });
    }
  }
}
