import { useHouseBots } from '@renderer/api/queries';
import { Button } from '@mantine/core';
import type { Game } from '@shared/games/game';
import { IconRobot } from '@tabler/icons-react';
import { showSection } from '@renderer/navigation/routes';
import { EmptyState } from '@renderer/ui/EmptyState';
import { HouseBotsButton } from '../entries/HouseBotsButton';
import { BotsInOtherGames } from './OtherGames';

/** Stands in for a form that has no bots to offer. */
export function NoEntries({ game }: { readonly game: Game }) {
  const hasNoHouseBots = useHouseBots(game.id).data?.length === 0;
  return (
    <EmptyState
      icon={IconRobot}
      title={`No bots for ${game.name} yet`}
      text={
        hasNoHouseBots
          ? 'Add your own bots.'
          : 'Add your own bots, or the house bots that come with the game.'
      }
    >
      <Button onClick={() => showSection('entries')}>Add your bots</Button>
      <HouseBotsButton game={game} />
      <BotsInOtherGames />
    </EmptyState>
  );
}
