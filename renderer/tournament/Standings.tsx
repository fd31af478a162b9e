import { Table, Text } from '@mantine/core';
import { standingsOf } from '@shared/tournament/standings';
import { useMemo } from 'react';
import { Panel } from '../components/Panel';
import { VirtualTable } from '../components/VirtualTable';
import { EntrantButton } from './EntrantButton';
import { useNight } from './night-context';

export function Standings() {
  const { bracket } = useNight();
  const standings = useMemo(() => standingsOf(bracket), [bracket]);
  const hasTables = bracket.plan.tables.length > 0;
  return (
    <Panel
      title="Standings"
      actions={
        <Text size="xs" c="dimmed">
          Select a tie or an entrant for more
        </Text>
      }
    >
      <VirtualTable
        label="Standings"
        rows={standings}
        head={
          <>
            <Table.Th w={44}>Rank</Table.Th>
            <Table.Th>Entry</Table.Th>
            <Table.Th w={72} ta="right">
              Won
            </Table.Th>
          </>
        }
      >
        {({ entrant, rank, wins, played, summary }) => (
          <>
            <Table.Td fw={800} c={rank === 1 && bracket.isFinished ? 'var(--accent)' : 'dimmed'}>
              {/* Until it has played, an entrant is level with everyone, which is no rank. */}
              {played > 0 || bracket.isFinished ? rank : '–'}
            </Table.Td>
            <Table.Td>
              <EntrantButton
                entrant={entrant.id}
                size={32}
                detail={
                  played > 0 || bracket.isFinished || entrant.exit || !hasTables
                    ? summary
                    : 'Yet to play'
                }
              />
            </Table.Td>
            <Table.Td ta="right" fw={700}>
              {wins}
              <Text span size="xs" c="dimmed">
                {` of ${played}`}
              </Text>
            </Table.Td>
          </>
        )}
      </VirtualTable>
    </Panel>
  );
}
