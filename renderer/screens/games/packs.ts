import { notifications } from '@mantine/notifications';
import type { Game } from '@shared/games/game';
import { useMutation, useQuery } from '@tanstack/react-query';
import { call } from '@renderer/api/bridge';
import { announceSaved } from '@renderer/parts/files/announce-saved';
import { offerUndo } from '@renderer/ui/offer-undo';

/** Undefined for a built-in game, and while it loads. */
export function usePackListing({ id }: Game) {
  const { data } = useQuery({ queryKey: ['checks'], queryFn: () => call('listPacks') });
  return data?.find((pack) => pack.id === id);
}

export function useHidePack({ id, name }: Game): (isHidden: boolean) => void {
  const noticeId = `hide-game-${id}`;
  const { mutate } = useMutation({
    meta: { failure: (isHidden: boolean) => `Could not ${isHidden ? 'hide' : 'show'} ${name}` },
    mutationFn: (isHidden: boolean) => call('hidePack', { game: id, isHidden }),
    onSuccess(_nothing, isHidden): void {
      const notice = `${name} is hidden. Its bots and matches are kept.`;
      if (isHidden) offerUndo(noticeId, notice, () => mutate(false));
      else notifications.hide(noticeId);
    },
  });
  return mutate;
}

export function useExportPack({ id, name }: Game): () => void {
  const { mutate } = useMutation({
    meta: { failure: `Could not export ${name}` },
    mutationFn: () => call('exportPack', { game: id }),
    onSuccess: (path) => path !== null && announceSaved(path),
  });
  return () => mutate();
}
