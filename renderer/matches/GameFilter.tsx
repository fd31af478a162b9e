import { Select } from '@mantine/core';
import { findGame } from '@shared/games/registry';
import type { Game } from '@shared/games/game';
import { create } from 'zustand';
import { useChosenGame } from '../setup/chosen-game';
import { gameSelectProps } from '../setup/GamePicker';

const everyGame = { value: '*', label: 'All games' };

/** Outside the screen, so that it still holds on the way back from a replay. */
const useFilter = create(() => ({ isOn: false }));

/** The game whose matches are listed, or null for all. */
export function useFilteredGame(): Game | null {
  const { game } = useChosenGame();
  return useFilter().isOn ? game : null;
}

export function GameFilter() {
  return (
    <Select
      {...gameSelectProps}
      data={[everyGame, ...gameSelectProps.data]}
      value={useFilteredGame()?.id ?? everyGame.value}
      onChange={(id) => {
        const isOn = id !== null && id !== everyGame.value;
        if (isOn) useChosenGame.setState({ game: findGame(id) });
        useFilter.setState({ isOn });
      }}
    />
  );
}
