import { Group, Table, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { SeatBadge } from '../boards/SeatBadge';

interface BotCellProps {
  readonly seat: number;
  readonly name: string;
  readonly children: ReactNode;
}

/** Takes the width that a table's figures leave, but never so little that the name is lost. */
export function BotCell({ seat, name, children }: BotCellProps) {
  return (
    <Table.Td maw={0} miw="5.25rem">
      <Group gap={6} wrap="nowrap">
        <SeatBadge seat={seat} size={16} />
        <Text component="bdi" size="sm" fw={600} truncate title={name}>
          {name}
        </Text>
      </Group>
      {children}
    </Table.Td>
  );
}
