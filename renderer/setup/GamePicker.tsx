import { Select } from '@mantine/core';
import { findGame, games } from '@shared/games/registry';
import { IconDeviceGamepad2 } from '@tabler/icons-react';
import { useChosenGame } from './chosen-game';

export function GamePicker() {
  const { game } = useChosenGame();
  return (
    <Select
      aria-label="Game"
      w="12rem"
      leftSection={<IconDeviceGamepad2 size={18} />}
      data={games.map(({ id, name }) => ({ value: id, label: name }))}
      value={game.id}
      allowDeselect={false}
      onChange={(id) => id !== null && useChosenGame.setState({ game: findGame(id) })}
    />
  );
}
