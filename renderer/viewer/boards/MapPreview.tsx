import { Center, Text } from '@mantine/core';
import type { Game } from '@shared/games/game';
import { mapFormatOf } from '@shared/games/game-tools';
import { parseSettings, type Settings } from '@shared/games/settings';
import { InputError } from '@shared/input-error';
import { gridFromText } from '@shared/maps/grid';
import { openingOf } from '@shared/replay/opening';
import { useCallback, useMemo } from 'react';
import { BoardCanvas, type PictureFeed } from './BoardCanvas';
import { findBoard } from './registry';

interface Props {
  game: Game;
  /** Canonical text, or null for a game whose world grows from the seed. */
  map: string | null;
  seed?: string;
  /** Those that are left out take their standard values. */
  settings?: Settings;
  label: string;
}

/** The opening position, on a canvas that fills its parent. */
export function MapPreview({ game, map, seed, settings, label }: Props) {
  const state = useMemo(() => openingState(game, map, seed, settings), [game, map, seed, settings]);
  const feed = useCallback<PictureFeed>(
    (show) => show({ previous: state, state, progress: 1, names: null }),
    [state],
  );
  if (state instanceof InputError) {
    return (
      <Center h="100%" p="xs">
        <Text size="sm" c="dimmed" ta="center">
          {state.message}
        </Text>
      </Center>
    );
  }
  return <BoardCanvas board={findBoard(game)} feed={feed} label={label} />;
}

/** A state, or the `InputError` that says why the game cannot start. */
function openingState(
  game: Game,
  map: string | null,
  seed: string | undefined,
  settings: Settings = {},
): unknown {
  try {
    const opening = openingOf(game, {
      seats: map !== null ? mapFormatOf(game).seats(gridFromText(map)) : game.seats.max,
      map,
      seed: seed ?? game.seeds.standard ?? '0',
      settings: parseSettings(game.settings, settings),
    });
    return findBoard(game).seedPicture?.(opening) ?? opening;
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}
