import { Table, Text } from '@mantine/core';
import type { Playback } from '@shared/replay/playback';
import { describeAttempts } from '@shared/records/result';
import { BotCell } from './BotCell';
import type { Contender } from './contenders';
import classes from './Lists.module.css';
import { describeLimit, formatDuration, wasStalled } from './reply-times';

interface TimingTableProps {
  readonly playback: Playback;
  readonly contenders: readonly Contender[];
}

export function TimingTable({ playback, contenders }: TimingTableProps) {
  const { replay } = playback;
  if (!contenders.some(({ timing }) => timing)) return null;
  return (
    <>
      <Table fz="sm" horizontalSpacing={5} verticalSpacing={4} aria-label="Time per reply">
        <Table.Thead fz="xs" c="dimmed">
          <Table.Tr>
            <Table.Th>Time per reply</Table.Th>
            <Table.Th className={classes.figure}>Mean</Table.Th>
            <Table.Th className={classes.figure}>Slowest</Table.Th>
          </Table.Tr>
        </Table.Thead>
        <Table.Tbody>
          {contenders.map(({ seat, name, timing }) => (
            <Table.Tr key={seat}>
              <BotCell seat={seat} name={name}>
                {wasStalled(replay, seat) && (
                  <Text size="xs">
                    The bot timed out while the computer was too busy or asleep.
                  </Text>
                )}
              </BotCell>
              <Table.Td className={classes.figure}>
                {timing && formatDuration(timing.meanMs)}
              </Table.Td>
              <Table.Td className={classes.figure}>
                {timing && formatDuration(timing.maxMs)}
              </Table.Td>
            </Table.Tr>
          ))}
        </Table.Tbody>
      </Table>
      <Text size="xs" c="dimmed">
        {describeLimit(playback.game, replay.timeLimitMs)} {describeAttempts(replay.result)}
      </Text>
    </>
  );
}
