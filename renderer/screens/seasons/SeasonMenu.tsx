import { ActionIcon, Menu } from '@mantine/core';
import { notifications } from '@mantine/notifications';
import type { SeasonRecord } from '@shared/season/season';
import { IconDots, IconPencil, IconTrash } from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { call } from '@renderer/api/bridge';
import { offerUndo } from '@renderer/ui/offer-undo';
import { RenameDialog } from '@renderer/ui/RenameDialog';

interface SeasonMenuProps {
  readonly season: SeasonRecord;
  readonly onRemoved?: () => void;
}

export function SeasonMenu({ season: { id, name }, onRemoved }: SeasonMenuProps) {
  const [isRenaming, setIsRenaming] = useState(false);
  const noticeId = `removed-season-${id}`;
  const restoring = useMutation({
    meta: { failure: 'Could not bring the season back' },
    mutationFn: (removed: SeasonRecord) =>
      call('makeSeason', { ...removed, add: removed.tournamentIds }),
    onSuccess: () => notifications.hide(noticeId),
  });
  const removing = useMutation({
    meta: { failure: 'Could not remove the season' },
    mutationFn: () => call('removeSeason', { id }),
    onSuccess(removed) {
      const text = `${removed.name} is removed. Its tournaments are kept.`;
      offerUndo(noticeId, text, () => restoring.mutate(removed));
      onRemoved?.();
    },
  });
  return (
    <>
      <Menu position="bottom-end">
        <Menu.Target>
          <ActionIcon variant="subtle" color="gray" aria-label="Rename or remove">
            <IconDots size={18} />
          </ActionIcon>
        </Menu.Target>
        <Menu.Dropdown>
          <Menu.Item leftSection={<IconPencil size={16} />} onClick={() => setIsRenaming(true)}>
            Rename…
          </Menu.Item>
          <Menu.Item leftSection={<IconTrash size={16} />} onClick={() => removing.mutate()}>
            Remove
          </Menu.Item>
        </Menu.Dropdown>
      </Menu>
      {isRenaming && (
        <RenameDialog
          title="Rename the season"
          name={name}
          rename={(newName) => call('changeSeason', { id, change: { name: newName } })}
          onClose={() => setIsRenaming(false)}
        />
      )}
    </>
  );
}
