import { Stack, Table, Text, Title } from '@mantine/core';
import { itemAt } from '@shared/collections';
import { statHeadings } from '@shared/games/stat-headings';
import type { Playback } from '@shared/replay/playback';
import { winningSeat } from '@shared/records/result';
import { counted, figureOf, listed } from '@shared/words';
import { StatusBadge } from '@renderer/ui/StatusBadge';
import { BotCell } from './BotCell';
import type { Contender } from './contenders';
import classes from './Lists.module.css';
import { TimingTable } from './TimingTable';

interface ResultTableProps {
  readonly playback: Playback;
  readonly contenders: readonly Contender[];
}

export function ResultTable({ playback, contenders }: ResultTableProps) {
  const { vocabulary } = playback.game;
  const isContest = contenders.length > 1;
  const columns = statHeadings(playback.game, contenders).map(([key, heading]) => ({
    heading,
    read: ({ stats }: Contender) => stats[key] ?? 0,
  }));
  if (!columns.some(({ heading }) => heading === vocabulary.score)) {
    columns.unshift({ heading: vocabulary.score, read: ({ score }) => score });
  }

  return (
    <Stack gap={6} p="sm">
      <Title order={2} size="h5" style={{ overflowWrap: 'anywhere' }}>
        {headline(contenders)} {describeLength(playback)}
      </Title>
      <Table fz="sm" horizontalSpacing={4} verticalSpacing={4} aria-label="Result">
        <Table.Thead fz="xs" c="dimmed">
          <Table.Tr>
            {isContest && <Table.Th className={classes.figure}>Rank</Table.Th>}
            <Table.Th>Bot</Table.Th>
            {columns.map(({ heading }) => (
              <Table.Th key={heading} className={classes.figure} style={{ whiteSpace: 'normal' }}>
                {heading}
              </Table.Th>
            ))}
          </Table.Tr>
        </Table.Thead>
        <Table.Tbody>
          {contenders
            .toSorted((first, second) => first.rank - second.rank)
            .map((contender) => (
              <Table.Tr key={contender.seat}>
                {isContest && <Table.Td fw={750}>{contender.rank}</Table.Td>}
                <BotCell seat={contender.seat} name={contender.name}>
                  <StatusBadge status={contender.status} />
                </BotCell>
                {columns.map(({ heading, read }) => (
                  <Table.Td key={heading} className={classes.figure}>
                    {figureOf(read(contender))}
                  </Table.Td>
                ))}
              </Table.Tr>
            ))}
        </Table.Tbody>
      </Table>
      <Text size="xs" c="dimmed">
        <b>Ranking.</b> {vocabulary.ranking}
      </Text>
      <TimingTable playback={playback} contenders={contenders} />
    </Stack>
  );
}

/** A turn that was forfeited is not among those that were played. */
function describeLength({ game, replay, lastTurn }: Playback): string {
  const { turn } = game.vocabulary;
  return lastTurn > replay.result.turns
    ? `in ${turn} ${lastTurn}`
    : `after ${counted(lastTurn, turn)}`;
}

function headline(contenders: readonly Contender[]): string {
  const leaders = listed(contenders.filter(({ rank }) => rank === 1).map(({ name }) => name));
  if (contenders.length === 1) return `${leaders} scores ${figureOf(itemAt(contenders, 0).score)}`;
  return winningSeat(contenders) === null ? `${leaders} draw` : `${leaders} wins`;
}
