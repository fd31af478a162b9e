import { Table, Text } from '@mantine/core';
import { Panel } from '@renderer/ui/Panel';
import { VirtualTable } from '@renderer/ui/VirtualTable';
import { EntrantButton } from './EntrantButton';
import { useCurrentTournament } from './current-tournament';
import { shownStandings } from './shown-standings';

export function Standings() {
  const { bracket } = useCurrentTournament();
  const standings = shownStandings(bracket);
  const hasBegun = standings.some(({ played }) => played > 0);
  return (
    <Panel
      title="Standings"
      actions={
        <Text size="xs" c="dimmed">
          Select a tie or an entrant for details
        </Text>
      }
    >
      <VirtualTable
        label="Standings"
        rows={standings}
        head={
          <>
            <Table.Th w={58}>Rank</Table.Th>
            <Table.Th px={0}>Entry</Table.Th>
            <Table.Th w={64} pl={0} ta="right">
              Won
            </Table.Th>
          </>
        }
      >
        {({ entrant, rank, isStillIn, wins, played, summary }) => (
          <>
            <Table.Td
              pr={0}
              fw={800}
              c={rank === 1 && bracket.isFinished ? 'var(--accent)' : 'dimmed'}
            >
              {isStillIn && hasBegun ? (
                <Text size="xs" fw={750} c="var(--good)">
                  Still in
                </Text>
              ) : (
                // Until it has played, an entrant is level with everyone, which is no rank.
                <>{played > 0 || bracket.isFinished ? rank : '–'}</>
              )}
            </Table.Td>
            <Table.Td px={0}>
              <EntrantButton entrant={entrant.id} size={32} detail={summary} />
            </Table.Td>
            <Table.Td ta="right" pl={0} fw={700}>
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
