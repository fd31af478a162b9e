import { Button, Select } from '@mantine/core';
import type { Game } from '@shared/games/game';
import { IconBook2, IconDeviceGamepad2 } from '@tabler/icons-react';
import { useGames } from '@renderer/api/games';
import { openRoute } from '@renderer/navigation/routes';
import { chooseGame, useChosenGame } from './chosen-game';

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
  const [games, game] = [useGames(), useChosenGame()];
  return (
    <Select
      {...gameSelectProps}
      data={games.map(gameChoice)}
      value={game.id}
      onChange={(id) => id !== null && chooseGame(id)}
    />
  );
}

export const gameChoice = ({ id, name }: Game) => ({ value: id, label: name });

export const gameSelectProps = {
  'aria-label': 'Game',
  w: '12rem',
  leftSection: <IconDeviceGamepad2 size={18} />,
  allowDeselect: false,
};
