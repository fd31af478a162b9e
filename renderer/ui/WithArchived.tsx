import { type MantineSpacing, Stack } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { ArchivedSwitch } from './ArchivedSwitch';

interface WithArchivedProps<Item> {
  readonly items: readonly Item[];
  readonly gap: MantineSpacing;
  readonly children: (shown: readonly Item[]) => ReactNode;
}

/** Keeps archived items back until the switch under the list is turned on. */
export function WithArchived<Item extends { readonly isArchived: boolean }>({
  items,
  gap,
  children,
}: WithArchivedProps<Item>) {
  const [isOn, setIsOn] = useState(false);
  const current = items.filter(({ isArchived }) => !isArchived);
  return (
    <Stack gap={gap}>
      {children(isOn ? items : current)}
      <ArchivedSwitch count={items.length - current.length} isOn={isOn} onChange={setIsOn} />
    </Stack>
  );
}
