import { Table, Text } from '@mantine/core';
import type { Bracket } from '@shared/tournament/bracket';
import { standingsOf } from '@shared/tournament/standings';
import { Competitor } from '../components/Competitor';
import { Panel } from '../components/Panel';

export function Standings({ bracket }: { readonly bracket: Bracket }) {
  return (
    <Panel
      title="Standings"
      actions={
        <Text size="xs" c="dimmed">
          Select a tie to see its matches
        </Text>
      }
    >
      <Table
        tabIndex={0}
        layout="fixed"
        horizontalSpacing={4}
        verticalSpacing={5}
        borderColor="var(--line)"
        tabularNums
      >
        <Table.Thead c="dimmed" fz="xs">
          <Table.Tr>
            <Table.Th w={44}>Rank</Table.Th>
            <Table.Th>Entry</Table.Th>
            <Table.Th w={58} ta="right">
              Won
            </Table.Th>
          </Table.Tr>
        </Table.Thead>
        <Table.Tbody>
          {standingsOf(bracket).map(({ entrant, rank, wins, played, summary }) => (
            <Table.Tr key={entrant.id}>
              <Table.Td fw={800} c={rank === 1 && bracket.isFinished ? 'var(--accent)' : 'dimmed'}>
                {/* Until it has played, an entrant is level with everyone, which is no rank. */}
                {played > 0 || bracket.isFinished ? rank : '–'}
              </Table.Td>
              <Table.Td>
                <Competitor entry={entrant} size={32} detail={summary} />
              </Table.Td>
              <Table.Td ta="right" fw={700}>
                {wins}
                <Text span size="xs" c="dimmed">
                  {` of ${played}`}
                </Text>
              </Table.Td>
            </Table.Tr>
          ))}
        </Table.Tbody>
      </Table>
    </Panel>
  );
}
