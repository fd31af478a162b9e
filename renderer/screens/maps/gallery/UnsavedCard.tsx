import { notifications } from '@mantine/notifications';
import type { MapDraftRecord } from '@shared/ipc/maps';
import { IconTrash } from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';
import { call } from '@renderer/api/bridge';
import { openRoute } from '@renderer/navigation/routes';
import { formatMoment } from '@renderer/ui/dates';
import { IconButton } from '@renderer/ui/IconButton';
import { offerUndo } from '@renderer/ui/offer-undo';
import { untitled } from '../designer/session';
import { DraftPicture } from './DraftPicture';
import { GalleryCard } from './GalleryCard';

/** Work that was left on the designer's canvas. */
export function UnsavedCard({ draft }: { readonly draft: MapDraftRecord }) {
  const { id, game, mapId, text, updatedAt } = draft;
  const name = draft.name.trim() || untitled;
  const noticeId = `discarded-drawing-${id}`;
  const restore = useMutation({
    meta: { failure: 'Could not restore the unsaved map' },
    mutationFn: () => call('putMapDraft', draft),
    onSuccess: () => notifications.hide(noticeId),
  });
  const discard = useMutation({
    meta: { failure: 'Could not discard the unsaved map' },
    mutationFn: () => call('discardMapDraft', { id }),
    onSuccess: () =>
      offerUndo(noticeId, `The unsaved work on ${name} is discarded.`, restore.mutate),
  });
  return (
    <GalleryCard
      name={name}
      picture={<DraftPicture game={game} map={text} label={`The unsaved work on ${name}`} />}
      badge={{ label: 'Unsaved', color: 'blue' }}
      facts={`${mapId === null ? 'A new map' : 'Changes'} from ${formatMoment(updatedAt)}`}
      verb="Continue"
      onOpen={() => openRoute({ screen: 'designer', game, mapId: mapId ?? undefined, draftId: id })}
    >
      <IconButton icon={IconTrash} label="Discard" onClick={() => discard.mutate()} />
    </GalleryCard>
  );
}
