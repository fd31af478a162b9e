import { ActionIcon, Menu } from '@mantine/core';
import { notifications } from '@mantine/notifications';
import type { TournamentRecord } from '@shared/ipc/records';
import { IconArchive, IconDots, IconPencil } from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { call } from '../api/bridge';
import { offerUndo } from '../components/offer-undo';
import { RenameDialog } from '../components/RenameDialog';

interface TournamentProps {
  readonly tournament: TournamentRecord;
}

export function TournamentMenu({ tournament }: TournamentProps) {
  const [isRenaming, setIsRenaming] = useState(false);
  const archive = useArchive(tournament);
  return (
    <>
      <Menu position="bottom-end">
        <Menu.Target>
          <ActionIcon variant="subtle" color="gray" aria-label="Rename or archive">
            <IconDots size={18} />
          </ActionIcon>
        </Menu.Target>
        <Menu.Dropdown>
          <Menu.Item leftSection={<IconPencil size={16} />} onClick={() => setIsRenaming(true)}>
            Rename…
          </Menu.Item>
          <Menu.Item
            leftSection={<IconArchive size={16} />}
            onClick={() => archive(!tournament.isArchived)}
          >
            {tournament.isArchived ? 'Restore' : 'Archive'}
          </Menu.Item>
        </Menu.Dropdown>
      </Menu>
      {isRenaming && (
        <RenameDialog
          title="Rename the tournament"
          name={tournament.name}
          rename={(name) => call('renameTournament', { id: tournament.id, name })}
          onClose={() => setIsRenaming(false)}
        />
      )}
    </>
  );
}

function useArchive({ id, name }: TournamentRecord): (isArchived: boolean) => void {
  const noticeId = `archived-tournament-${id}`;
  const { mutate } = useMutation({
    mutationFn: (isArchived: boolean) => call('archiveTournament', { id, isArchived }),
    onSuccess(_nothing, isArchived): void {
      if (isArchived)
        offerUndo(noticeId, `${name} is archived. Its matches are kept.`, () => mutate(false));
      else notifications.hide(noticeId);
    },
  });
  return mutate;
}
