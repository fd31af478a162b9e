import { Button, Group, Text } from '@mantine/core';
import { counted } from '@shared/words';
import { useGames } from '@renderer/api/games';
import { useEntries } from '@renderer/api/queries';
import { chooseGame, useChosenGame } from './chosen-game';

interface OtherGamesProps {
  /** Of every game. */
  readonly items: readonly { readonly game: string; readonly isArchived: boolean }[];
  readonly noun: string;
}

/** Among an empty list's next steps: leads to the games whose lists are not empty. */
export function OtherGames({ items, noun }: OtherGamesProps) {
  const chosen = useChosenGame();
  const others = useGames().flatMap(({ id, name }) => {
    const { length } = items.filter(({ game, isArchived }) => game === id && !isArchived);
    return id !== chosen.id && length > 0 ? [{ id, name, length }] : [];
  });
  if (others.length === 0) return null;
  return (
    <Group w="100%" justify="center" gap="xs" mt="md">
      <Text size="sm" c="dimmed">
        In other games:
      </Text>
      {others.map(({ id, name, length }) => (
        <Button
          key={id}
          variant="light"
          size="compact-sm"
          maw="20rem"
          title={name}
          onClick={() => chooseGame(id)}
        >
          <Text span inherit truncate>
            {counted(length, noun)} in {name}
          </Text>
        </Button>
      ))}
    </Group>
  );
}

export function BotsInOtherGames() {
  return <OtherGames items={useEntries().data ?? []} noun="bot" />;
}
