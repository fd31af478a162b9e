import { Box } from '@mantine/core';
import type { Game } from '@shared/games/game';
import type { Settings } from '@shared/games/settings';
import { MapPreview } from '@renderer/viewer/boards/MapPreview';

interface SeedPreviewProps {
  readonly game: Game;
  readonly seed: string;
  readonly settings: Settings;
}

export function SeedPreview({ game, seed, settings }: SeedPreviewProps) {
  return (
    <Box h="13rem">
      <MapPreview
        game={game}
        map={null}
        seed={seed}
        settings={settings}
        label={`The start with seed ${seed}`}
      />
    </Box>
  );
}
