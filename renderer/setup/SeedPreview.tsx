import { Box } from '@mantine/core';
import type { Game } from '@shared/games/game';
import { MapPreview } from '../boards/MapPreview';

export function SeedPreview({ game, seed }: { readonly game: Game; readonly seed: string }) {
  return (
    <Box h="13rem">
      <MapPreview game={game.id} map={null} seed={seed} label={`The start with seed ${seed}`} />
    </Box>
  );
}
