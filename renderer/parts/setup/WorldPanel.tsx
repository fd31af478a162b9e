import { Text } from '@mantine/core';
import type { Game } from '@shared/games/game';
import { parseSeed } from '@shared/games/seeds';
import { useMemo } from 'react';
import { Panel } from '@renderer/ui/Panel';
import { SeedPreview } from './SeedPreview';
import { soundSettings, type TermsDraft, termsOf, termsProblems } from './terms';

/** Stands where a map would be picked, in a game whose world grows from the seed. */
export function WorldPanel({ game, terms }: { readonly game: Game; readonly terms: TermsDraft }) {
  const typed = termsProblems(game, terms).seed === null ? termsOf(game, terms).seed : null;
  const seed = typed === null ? game.seeds.standard : parseSeed(game.seeds, typed);
  const settings = useMemo(() => soundSettings(game, terms), [game, terms]);
  return (
    <Panel title="World">
      <SeedPreview game={game} seed={seed ?? String(game.seeds.max)} settings={settings} />
      <Text size="xs" c="dimmed">
        {game.name} has no maps: the board is generated from the seed.{' '}
        {seed === undefined ? 'This is an example.' : `This is how seed ${seed} begins.`}
      </Text>
    </Panel>
  );
}
