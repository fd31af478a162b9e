import { Stack, Table, Text } from '@mantine/core';
import type { Rung } from '@shared/ipc/lab';
import type { EntryRecord } from '@shared/records/entries';
import { z95 } from '@shared/stats/estimate';
import { averageElo } from '@shared/stats/ratings';
import { IconLadder } from '@tabler/icons-react';
import { openRoute } from '@renderer/navigation/routes';
import { Figure } from '@renderer/parts/lab/Figure';
import { IntervalBar } from '@renderer/parts/lab/IntervalBar';
import { Competitor } from '@renderer/ui/Competitor';
import { EmptyState } from '@renderer/ui/EmptyState';
import { VirtualTable } from '@renderer/ui/VirtualTable';

interface RungsProps {
  readonly rungs: readonly Rung[];
  readonly entries: readonly EntryRecord[];
}

export function Rungs({ rungs, entries }: RungsProps) {
  const byId = new Map(entries.map((entry) => [entry.id, entry]));
  const shown = rungs.flatMap((rung) => {
    const entry = byId.get(rung.entryId);
    return entry ? [{ ...rung, entry, reach: z95 * rung.standardError }] : [];
  });
  if (shown.length === 0) {
    return (
      <EmptyState
        icon={IconLadder}
        title="Nobody is rated yet"
        text="Ratings come from tournaments, comparisons and quick matches. Choose Play more to rate your bots now."
      />
    );
  }
  const span = 2 * Math.max(...shown.map(({ elo, reach }) => Math.abs(elo - averageElo) + reach));
  const along = (elo: number) => 0.5 + (elo - averageElo) / span;
  // Ratings that read the same share a rank.
  const rankOf = (elo: number) =>
    shown.findIndex((other) => Math.round(other.elo) === Math.round(elo)) + 1;
  const head = (
    <>
      <Table.Th w="3rem">Rank</Table.Th>
      <Table.Th>Bot</Table.Th>
      <Table.Th w="7.5rem">Elo (95%)</Table.Th>
      <Table.Th w="28%" ta="center">
        Likely range (average 1500)
      </Table.Th>
      <Table.Th w="6rem" ta="right">
        Matches
      </Table.Th>
    </>
  );
  return (
    <Stack className="panel" flex={1} p="sm">
      <VirtualTable label="Ladder" head={head} rows={shown}>
        {({ entry, versionNumber, elo, reach, matches }) => (
          <>
            <Table.Td fw={700}>{rankOf(elo)}</Table.Td>
            <Table.Td>
              <Competitor
                entry={entry}
                label={versionNumber === null ? entry.name : `${entry.name} v${versionNumber}`}
              />
            </Table.Td>
            <Table.Td>
              <b>{Math.round(elo)}</b>{' '}
              <Text span size="sm" c="dimmed">
                ± {Math.round(reach)}
              </Text>
            </Table.Td>
            <Table.Td>
              <IntervalBar low={along(elo - reach)} share={along(elo)} high={along(elo + reach)} />
            </Table.Td>
            <Table.Td ta="right">
              <Figure
                of={entry.name}
                onOpen={() => openRoute({ screen: 'entry-matches', entryId: entry.id })}
              >
                {matches}
              </Figure>
            </Table.Td>
          </>
        )}
      </VirtualTable>
    </Stack>
  );
}
