import { Table, Text } from '@mantine/core';
import { itemAt } from '@shared/collections';
import { describeRivalry } from '@shared/tournament/reports/head-to-head';
import { describeTableDeciders, decidersOf } from '@shared/tournament/tables/table-rows';
import { capitalised } from '@shared/words';
import { useMemo } from 'react';
import { Panel } from '@renderer/ui/Panel';
import { VirtualTable } from '@renderer/ui/VirtualTable';
import { EntrantButton } from '../EntrantButton';
import { useCurrentTournament } from '../current-tournament';

/** A league, a Swiss field or every group, with a column for each decider. */
export function PointsTables() {
  const { bracket } = useCurrentTournament();
  const { tables } = bracket.plan;
  const deciders = decidersOf(itemAt(tables, 0));
  const lines = useMemo(
    () =>
      bracket.plan.tables.flatMap((table, _, all) => [
        ...(all.length > 1 ? [table.name] : []),
        ...bracket.table(table.id).rows.map((row, index) => ({ row, place: index + 1 })),
      ]),
    [bracket],
  );
  return (
    <Panel title="Points">
      <VirtualTable
        label="Points"
        rows={lines}
        minWidth={560}
        head={
          <>
            <Table.Th w={34}>#</Table.Th>
            <Table.Th>Entry</Table.Th>
            <Table.Th w={48} ta="right">
              Points
            </Table.Th>
            <Table.Th w={72} ta="right" title="Ties won, drawn and lost">
              W–D–L
            </Table.Th>
            {deciders.map(({ name, meaning }) => (
              <Table.Th key={name} w={64} pl={0} ta="right" fz={11} title={meaning}>
                {capitalised(name)}
              </Table.Th>
            ))}
          </>
        }
      >
        {(line) => {
          if (typeof line === 'string') {
            return (
              <Table.Td colSpan={4 + deciders.length} pt="md" fw={750}>
                {line}
              </Table.Td>
            );
          }
          const { entrant, points, reason } = line.row;
          return (
            <>
              <Table.Td fw={800} c={line.row.goesOn ? 'var(--accent)' : 'dimmed'}>
                {line.place}
              </Table.Td>
              <Table.Td>
                <EntrantButton entrant={entrant} detail={reason} />
              </Table.Td>
              <Table.Td ta="right" fw={800}>
                {points}
              </Table.Td>
              <Table.Td ta="right">{describeRivalry(line.row)}</Table.Td>
              {line.row.tieBreaks.map((figure, column) => (
                <Table.Td key={column} ta="right" c="dimmed">
                  {figure}
                </Table.Td>
              ))}
            </>
          );
        }}
      </VirtualTable>
      <Text size="xs" c="dimmed">
        {describeTableDeciders(itemAt(tables, 0))}
        {deciders.map(({ name, meaning }) => (
          <span key={name}>
            {' '}
            <b>{capitalised(name)}:</b> {meaning}
          </span>
        ))}
      </Text>
    </Panel>
  );
}
