import { Button, Group, Select, SimpleGrid, Stack, Text } from '@mantine/core';
import { itemAt } from '@shared/collections';
import type { Game } from '@shared/games/game';
import type { EntryRecord } from '@shared/records/entries';
import { IconPlus, IconX } from '@tabler/icons-react';
import { useStatuses } from '@renderer/api/queries';
import { HouseBotsButton } from '@renderer/parts/entries/HouseBotsButton';
import { MissingRuntime } from '@renderer/parts/entries/MissingRuntime';
import { VersionBadge } from '@renderer/parts/entries/VersionBadge';
import { notableVersion, VersionTag } from '@renderer/parts/entries/VersionTag';
import { nameChoices } from '@renderer/parts/setup/entry-choice';
import { Avatar } from '@renderer/ui/Avatar';
import { IconButton } from '@renderer/ui/IconButton';
import { Panel } from '@renderer/ui/Panel';
import { SeatBadge } from '@renderer/viewer/boards/SeatBadge';
import { Seating } from '@renderer/viewer/boards/seating';
import { seatStylesOf } from '@renderer/viewer/boards/seats';

interface SeatsPanelProps {
  readonly game: Game;
  readonly entries: readonly EntryRecord[];
  readonly seats: readonly EntryRecord[];
  readonly onChange: (entryIds: number[]) => void;
}

export function SeatsPanel({ game, entries, seats, onChange }: SeatsPanelProps) {
  const ids = seats.map(({ id }) => id);
  const statuses = useStatuses().data;
  const seating = seatStylesOf(seats);
  const options = nameChoices(entries);
  const newcomer = entries.find(({ id }) => !ids.includes(id)) ?? itemAt(entries, 0);
  return (
    <Panel
      title={game.seats.max === 1 ? 'Bot' : 'Bots'}
      actions={
        <>
          <Text size="xs" c="dimmed">
            {game.summary}
          </Text>
          {!entries.some(({ isHouse }) => isHouse) && (
            <HouseBotsButton game={game} size="compact-sm" />
          )}
        </>
      }
    >
      <SimpleGrid cols={game.seats.max} spacing="sm">
        {seats.map(({ id, name, author, description, current }, seat) => (
          <Stack key={seat} gap="xs" p="sm" bg="var(--surface-raised)" bdrs="md">
            <Group justify="space-between" align="start" wrap="nowrap">
              <Group w={28}>
                <Seating value={seating}>
                  <SeatBadge seat={seat} />
                </Seating>
              </Group>
              <Avatar name={name} author={author} size={84} />
              <Group w={28}>
                {seats.length > game.seats.min && (
                  <IconButton
                    icon={IconX}
                    label={`Remove seat ${seat + 1}`}
                    onClick={() => onChange(ids.toSpliced(seat, 1))}
                  />
                )}
              </Group>
            </Group>
            <Select
              aria-label={`Seat ${seat + 1}`}
              searchable
              allowDeselect={false}
              limit={100}
              nothingFoundMessage="No such bot"
              data={options}
              value={String(id)}
              onChange={(value) => value !== null && onChange(ids.with(seat, Number(value)))}
            />
            {notableVersion(itemAt(seats, seat)) && <VersionTag version={current} ta="center" />}
            {description && (
              <Text size="xs" c="dimmed" ta="center">
                {description}
              </Text>
            )}
            {statuses?.[current.id] === 'failed' && (
              <Group justify="center">
                <VersionBadge status="failed" />
              </Group>
            )}
            <MissingRuntime language={current.language} />
          </Stack>
        ))}
        {seats.length < game.seats.max && (
          <Button
            variant="default"
            h="auto"
            leftSection={<IconPlus size={18} />}
            onClick={() => onChange([...ids, newcomer.id])}
          >
            Add a seat
          </Button>
        )}
      </SimpleGrid>
    </Panel>
  );
}
