import { Badge, Group } from '@mantine/core';
import type { Game } from '@shared/games/game';
import { counted } from '@shared/words';
import { IconUsers } from '@tabler/icons-react';
import { useActiveEntries, useGameMaps } from '@renderer/parts/setup/chosen-game';
import { usePackListing } from './packs';

const plain = { variant: 'default', radius: 'sm', tt: 'none', fw: 600 } as const;

export function GameBadges({ game }: { readonly game: Game }) {
  const { min, max } = game.seats;
  const maps = useGameMaps(game).data?.length ?? 0;
  const bots = useActiveEntries(game).data?.length ?? 0;
  const listing = usePackListing(game);
  return (
    <Group gap={6}>
      <Badge {...plain} leftSection={<IconUsers size={13} />}>
        {min === max ? counted(min, 'seat') : `${min} to ${max} seats`}
      </Badge>
      {maps > 0 && <Badge {...plain}>{counted(maps, 'map')}</Badge>}
      {bots > 0 && <Badge {...plain}>{counted(bots, 'bot')}</Badge>}
      {listing?.followedPath && (
        <Badge {...plain} variant="light" color={listing.hasFailed ? 'red' : undefined}>
          {listing.hasFailed ? 'Last save failed' : 'Following a folder'}
        </Badge>
      )}
    </Group>
  );
}
