import { ActionIcon, Menu } from '@mantine/core';
import type { TournamentRecord } from '@shared/records/tournaments';
import { IconArchive, IconDots, IconPencil } from '@tabler/icons-react';
import { useState } from 'react';
import { call } from '@renderer/api/bridge';
import { RenameDialog } from '@renderer/ui/RenameDialog';
import { useArchive } from '@renderer/ui/use-archive';

interface TournamentProps {
  readonly tournament: TournamentRecord;
}

export function TournamentMenu({ tournament }: TournamentProps) {
  const [isRenaming, setIsRenaming] = useState(false);
  const archive = useArchive(
    `archived-tournament-${tournament.id}`,
    `${tournament.name} is archived. Its matches are kept.`,
    (to) => call('archiveTournament', { id: tournament.id, isArchived: to }),
  );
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
