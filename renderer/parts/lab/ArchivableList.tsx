import { Group, Stack } from '@mantine/core';
import { IconArchive, IconArchiveOff } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { ArchivedSwitch } from '@renderer/ui/ArchivedSwitch';
import { IconButton } from '@renderer/ui/IconButton';
import { InBatches } from '@renderer/ui/InBatches';

interface ArchivableListProps<Item> {
  readonly items: readonly Item[];
  /** The button that adds one. */
  readonly begin: ReactNode;
  readonly children: (item: Item) => ReactNode;
}

/** Past comparisons or gradings, of which the archived part is shown on request. */
export function ArchivableList<Item extends { readonly isArchived: boolean }>({
  items,
  begin,
  children,
}: ArchivableListProps<Item>) {
  const [showsArchived, setShowsArchived] = useState(false);
  const current = items.filter(({ isArchived }) => !isArchived);
  return (
    <Stack gap="xs">
      <Group justify="space-between" p={4}>
        {begin}
        <ArchivedSwitch
          count={items.length - current.length}
          isOn={showsArchived}
          onChange={setShowsArchived}
        />
      </Group>
      <InBatches items={showsArchived ? items : current} size={10}>
        {(shown) => shown.map(children)}
      </InBatches>
    </Stack>
  );
}

interface ArchivableRowProps {
  readonly isArchived: boolean;
  readonly onArchive: (isArchived: boolean) => void;
  readonly children: ReactNode;
}

export function ArchivableRow({ isArchived, onArchive, children }: ArchivableRowProps) {
  return (
    <Group className="panel" gap="xs" pr="sm" wrap="nowrap">
      {children}
      <IconButton
        icon={isArchived ? IconArchiveOff : IconArchive}
        label={isArchived ? 'Restore' : 'Archive'}
        onClick={() => onArchive(!isArchived)}
      />
    </Group>
  );
}
