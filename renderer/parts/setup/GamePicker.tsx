import { Button, Select } from '@mantine/core';
import { findGame, games } from '@shared/games/registry';
import { IconBook2, IconDeviceGamepad2 } from '@tabler/icons-react';
import { openRoute } from '@renderer/navigation/routes';
import { useChosenGame } from './chosen-game';

/** Chooses the game, and leads to its rules. */
export function GamePicker() {
  return (
    <>
      <GameSelect />
      <Button
        variant="default"
        leftSection={<IconBook2 size={18} />}
        onClick={() => openRoute({ screen: 'rules' })}
      >
        Rules
      </Button>
    </>
  );
}

export function GameSelect() {
  const { game } = useChosenGame();
  return (
    <Select
      {...gameSelectProps}
      value={game.id}
      onChange={(id) => id !== null && useChosenGame.setState({ game: findGame(id) })}
    />
  );
}

export const gameSelectProps = {
  'aria-label': 'Game',
  w: '12rem',
  leftSection: <IconDeviceGamepad2 size={18} />,
  data: games.map(({ id, name }) => ({ value: id, label: name })),
  allowDeselect: false,
};
