import { Button } from '@mantine/core';
import { notifications } from '@mantine/notifications';
import type { Game } from '@shared/games/game';
import { IconDice5, IconPlus } from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';
import { call } from '../api/bridge';
import { CardGrid } from '../components/CardGrid';
import { EmptyState } from '../components/EmptyState';
import { FileDrop } from '../components/FileDrop';
import { GuardedButton } from '../components/GuardedButton';
import { Loaded } from '../components/Loaded';
import { Screen } from '../components/Screen';
import { showSection } from '../navigation/routes';
import { useChosenGame, useGameMaps } from '../setup/chosen-game';
import { GamePicker } from '../setup/GamePicker';
import { MapCard } from './MapCard';

export function MapsScreen() {
  const { game } = useChosenGame();
  const query = useGameMaps(game);
  const addMaps = useAddMaps(game);
  const pick = useMutation({
    mutationFn: () => call('pickPaths', { kind: 'maps' }),
    onSuccess: addMaps,
  });
  const format = game.maps;
  const noMaps = `${game.name} has no maps`;

  return (
    <Screen
      title="Maps"
      subtitle={format && 'Drop map files anywhere on this screen.'}
      actions={
        <>
          <GamePicker />
          <GuardedButton
            objection={format ? null : `${noMaps}.`}
            leftSection={<IconPlus size={18} />}
            onClick={() => pick.mutate()}
          >
            Add a map file
          </GuardedButton>
        </>
      }
    >
      {format ? (
        <Loaded query={query}>
          {(maps) => (
            <CardGrid minCardWidth="19rem">
              <FileDrop label={`Drop to add to ${game.name}`} onDrop={addMaps} />
              {maps.map((map) => (
                <MapCard key={map.id} map={map} format={format} />
              ))}
            </CardGrid>
          )}
        </Loaded>
      ) : (
        <EmptyState icon={IconDice5} title={noMaps} text="Its world grows from each match's seed.">
          <Button onClick={() => showSection('matches', { screen: 'quick-match' })}>
            Play a quick match
          </Button>
        </EmptyState>
      )}
    </Screen>
  );
}

/** Each file is added on its own, so that a bad one costs only itself. */
function useAddMaps(game: Game): (paths: readonly string[]) => void {
  const { mutate } = useMutation({
    mutationFn: (path: string) => call('addMap', { game: game.id, path }),
    onSuccess({ map, warnings }) {
      const title = `Added ${map.name}`;
      if (warnings.length === 0) notifications.show({ title, message: 'It is ready to play.' });
      else
        notifications.show({
          title,
          message: warnings.join(' '),
          color: 'orange',
          autoClose: false,
        });
    },
  });
  return (paths) => {
    for (const path of paths) mutate(path);
  };
}
