import { Button, Select, type SelectProps } from '@mantine/core';
import { IconBook2, IconDeviceGamepad2 } from '@tabler/icons-react';
import { useGames } from '@renderer/api/games';
import { openRoute } from '@renderer/navigation/routes';
import { chooseGame, useChosenGame } from './chosen-game';

/** Chooses the game, and leads to its rules. */
export function GamePicker() {
  const { id } = useChosenGame();
  return (
    <>
      <GameSelect />
      <Button
        variant="default"
        leftSection={<IconBook2 size={18} />}
        onClick={() => openRoute({ screen: 'game', game: id })}
      >
        Rules
      </Button>
    </>
  );
}

export function GameSelect() {
  const game = useChosenGame();
  return (
    <Select
      {...gameSelectProps}
      data={useGameChoices()}
      title={game.name}
      value={game.id}
      onChange={(id) => id !== null && chooseGame(id)}
    />
  );
}

/** The games on offer, and the chosen one even if it is hidden. Namesakes are told apart by id. */
export function useGameChoices() {
  const [games, chosen] = [useGames(), useChosenGame()];
  const choices = games.map(({ id, name }) => {
    const hasNamesake = games.some((other) => other.name === name && other.id !== id);
    return { value: id, label: hasNamesake ? `${name} (${id})` : name };
  });
  if (games.includes(chosen)) return choices;
  return [...choices, { value: chosen.id, label: `${chosen.name} (hidden)` }];
}

export const gameSelectProps = {
  'aria-label': 'Game',
  w: '12rem',
  leftSection: <IconDeviceGamepad2 size={18} />,
  allowDeselect: false,
  maxDropdownHeight: 'min(32rem, 70vh)',
  comboboxProps: { width: 'max-content', position: 'bottom-start' },
  styles: {
    input: { textOverflow: 'ellipsis' },
    dropdown: { minWidth: '12rem', maxWidth: '26rem' },
  },
} satisfies SelectProps;
