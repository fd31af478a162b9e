import { ActionIcon, Button, Group, Select } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import type { Game } from '@shared/games/game';
import type { Me } from '@shared/room/api';
import { IconMaximize } from '@tabler/icons-react';
import { useState } from 'react';
import { usePractice } from '../api/actions';
import { useLadder } from '../api/queries';
import { addressOf } from '../api/route';

export function PracticeControl({ me, game }: { readonly me: Me; readonly game: Game }) {
  const practise = usePractice();
  const [isChoosing, choosing] = useDisclosure();
  const [opponent, setOpponent] = useState<string | null>(null);
  const rows = useLadder(isChoosing).data?.rows ?? [];
  // By name, so that the list holds still while the ladder moves.
  const namesOf = (isHouse: boolean) =>
    rows
      .filter((row) => row.isHouse === isHouse && row.name !== me.name)
      .map(({ name }) => name)
      .toSorted((first, second) => first.localeCompare(second));
  const latest = me.matches.find(({ kind }) => kind === 'practice');

  return (
    <Group gap={6} wrap="nowrap" flex="1 1 auto" justify="end">
      {game.seats.max > 1 && (
        <Select
          aria-label="Opponent"
          placeholder="A house bot"
          flex="1 1 8.5rem"
          w="8.5rem"
          searchable
          nothingFoundMessage="Nobody on the ladder"
          comboboxProps={{ width: 220, position: 'bottom-start' }}
          data={[
            { group: 'House bots', items: namesOf(true) },
            { group: 'People', items: namesOf(false) },
          ]}
          value={opponent}
          onChange={setOpponent}
          onDropdownOpen={choosing.open}
          onDropdownClose={choosing.close}
        />
      )}
      <Button
        variant="default"
        px="sm"
        flex="none"
        loading={me.isPractising}
        onClick={() => practise({ opponent: opponent ?? undefined })}
      >
        Practise
      </Button>
      {latest && (
        <ActionIcon
          component="a"
          href={addressOf('bot', latest.id)}
          variant="default"
          size={36}
          aria-label="Show the match larger"
          title="Show the match larger"
        >
          <IconMaximize size={18} />
        </ActionIcon>
      )}
    </Group>
  );
}
