import { notifications } from '@mantine/notifications';
import type { Game } from '@shared/games/game';
import { useMutation } from '@tanstack/react-query';
import { call } from '@renderer/api/bridge';
import { fileNameOf } from '@renderer/parts/files/announce-saved';

/** Each file is added on its own, so that a bad one costs only itself. */
export function useImportMaps(game: Game): (paths: readonly string[]) => void {
  const { mutate } = useMutation({
    meta: { failure: (path: string) => `Could not import ${fileNameOf(path)}` },
    mutationFn: (path: string) => call('addMap', { game: game.id, path }),
    onSuccess({ map: { name, isPlayable }, isNew, warnings, note }) {
      if (!isNew) {
        notifications.show({ message: `${name} is already in the library.` });
        return;
      }
      const title = isPlayable ? `Added ${name}` : `Added ${name} as a draft`;
      const remarks = { color: 'orange', autoClose: false };
      notifications.show({
        title,
        message: [note, warnings.join(' ') || 'The map is ready to play.'].join(' ').trim(),
        ...(warnings.length > 0 && remarks),
      });
    },
  });
  return (paths) => {
    for (const path of paths) mutate(path);
  };
}
