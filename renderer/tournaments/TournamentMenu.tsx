import { ActionIcon, Menu, Modal, Stack, TextInput } from '@mantine/core';
import { notifications } from '@mantine/notifications';
import type { TournamentRecord } from '@shared/ipc/records';
import { IconArchive, IconDots, IconPencil } from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { call } from '../api/bridge';
import { GuardedButton } from '../components/GuardedButton';
import { offerUndo } from '../components/offer-undo';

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
      {isRenaming && <RenameDialog tournament={tournament} onClose={() => setIsRenaming(false)} />}
    </>
  );
}

function RenameDialog({ tournament, onClose }: TournamentProps & { readonly onClose: () => void }) {
  const [name, setName] = useState(tournament.name);
  const { mutate } = useMutation({
    mutationFn: () => call('renameTournament', { id: tournament.id, name }),
    onSuccess: onClose,
  });
  const objection = name.trim() === '' ? 'Give it a name.' : null;
  return (
    <Modal opened title={<b>Rename the tournament</b>} onClose={onClose}>
      <Stack>
        <TextInput
          data-autofocus
          label="Name"
          maxLength={200}
          value={name}
          onChange={({ target }) => setName(target.value)}
          onKeyDown={({ key }) => key === 'Enter' && !objection && mutate()}
        />
        <GuardedButton ml="auto" objection={objection} onClick={() => mutate()}>
          Rename
        </GuardedButton>
      </Stack>
    </Modal>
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
