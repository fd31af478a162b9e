import { Button, type ButtonProps } from '@mantine/core';
import type { Game } from '@shared/games/game';
import { useMutation } from '@tanstack/react-query';
import { call } from '@renderer/api/bridge';
import { useHouseBots } from '@renderer/api/queries';

export function HouseBotsButton({ game, ...props }: ButtonProps & { readonly game: Game }) {
  const add = useMutation({
    meta: { failure: 'Could not add the house bots' },
    mutationFn: () => call('addHouseBots', { game: game.id }),
  });
  if (useHouseBots(game.id).data?.length === 0) return null;
  return (
    <Button {...props} variant="default" loading={add.isPending} onClick={() => add.mutate()}>
      Add the house bots
    </Button>
  );
}
