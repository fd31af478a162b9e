import { Button } from '@mantine/core';
import { mapFormatOf } from '@shared/games/game-tools';
import { IconFileImport, IconPlus } from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';
import { call } from '@renderer/api/bridge';
import { openRoute } from '@renderer/navigation/routes';
import { FileDrop } from '@renderer/parts/files/FileDrop';
import { ReplayDrop } from '@renderer/parts/files/ReplayDrop';
import { useChosenGame } from '@renderer/parts/setup/chosen-game';
import { GamePicker } from '@renderer/parts/setup/GamePicker';
import { Screen } from '@renderer/ui/Screen';
import { Gallery } from './Gallery';
import { SeedExplorer } from './SeedExplorer';
import { useImportMaps } from './use-import-maps';

export function MapsScreen() {
  const game = useChosenGame();
  const importMaps = useImportMaps(game);
  const pick = useMutation({
    meta: { failure: 'Could not choose map files' },
    mutationFn: () => call('pickPaths', { kind: 'maps' }),
    onSuccess: importMaps,
  });

  return (
    <Screen
      title="Maps"
      subtitle={
        game.maps
          ? 'Drop map files here.'
          : 'This game’s board is generated from each match’s seed.'
      }
      actions={
        <>
          <GamePicker />
          {game.maps && (
            <>
              <Button
                variant="default"
                leftSection={<IconFileImport size={18} />}
                onClick={() => pick.mutate()}
              >
                Import
              </Button>
              <Button
                leftSection={<IconPlus size={18} />}
                onClick={() => openRoute({ screen: 'designer', game: game.id })}
              >
                New map
              </Button>
            </>
          )}
        </>
      }
    >
      {game.maps ? (
        <>
          <FileDrop label={`Drop to add to ${game.name}`} onDrop={importMaps} />
          <Gallery game={game.id} format={mapFormatOf(game)} />
        </>
      ) : (
        <>
          <ReplayDrop />
          <SeedExplorer key={game.id} game={game} />
        </>
      )}
    </Screen>
  );
}
