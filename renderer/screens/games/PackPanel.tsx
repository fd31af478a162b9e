import { Button, Group, Modal, Stack, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import type { Game } from '@shared/games/game';
import { IconShieldOff } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { call } from '@renderer/api/bridge';
import { openRoute } from '@renderer/navigation/routes';
import { seekApproval } from '@renderer/parts/approval/ApprovalDialog';
import { PackBrowser } from '@renderer/parts/source/SourceBrowser';
import { Panel } from '@renderer/ui/Panel';
import { useFollowPack } from './add-packs';
import { useExportPack, useHidePack, usePackListing } from './packs';

interface PackProps {
  readonly game: Game;
  readonly hash: string;
}

const small = { variant: 'default', size: 'xs' } as const;

export function PackPanel({ game, hash, isHidden }: PackProps & { readonly isHidden: boolean }) {
  const listing = usePackListing(game);
  const [hide, exportPack, follow] = [useHidePack(game), useExportPack(game), useFollowPack()];
  const [isReading, reading] = useDisclosure();
  const path = listing?.followedPath;
  return (
    <Panel title="Pack">
      <Text size="sm" c="dimmed">
        Version {hash.slice(0, 8)}
        {listing?.origin === 'shipped' && ', which comes with Ringside'}.
        {path && ` Each save of ${path} is checked.`}
      </Text>
      <Group gap={6}>
        <Button {...small} onClick={() => openRoute({ screen: 'game-check', game: game.id })}>
          Check
        </Button>
        {!path && (
          <Button {...small} onClick={follow}>
            Follow a folder…
          </Button>
        )}
        <Button {...small} onClick={reading.open}>
          Source
        </Button>
        <Button {...small} onClick={exportPack}>
          Export…
        </Button>
        {!isHidden && (
          <Button {...small} onClick={() => hide(true)}>
            Hide
          </Button>
        )}
      </Group>
      <Modal
        opened={isReading}
        size="70rem"
        title={`The source of ${game.name}`}
        onClose={reading.close}
      >
        <Stack h="70vh">
          <PackBrowser hash={hash} />
        </Stack>
      </Modal>
    </Panel>
  );
}

/** Nothing, unless this version has code that would run with no sandbox and no approval. */
export function ApprovalNotice({ game, hash }: PackProps) {
  const { data: [obstacle] = [] } = useQuery({
    queryKey: ['entries', 'pack-obstacles', hash],
    queryFn: () => call('checkVersions', { versionIds: [], packHash: hash }),
    gcTime: 0,
  });
  if (!obstacle) return null;
  return (
    <Group component="section" className="panel" aria-label="Not sandboxed" p="sm" wrap="nowrap">
      <IconShieldOff size={28} color="var(--live)" />
      <Text size="sm" flex={1}>
        {obstacle.message}
      </Text>
      <Button flex="none" onClick={() => void seekApproval([], game)}>
        Read and approve…
      </Button>
    </Group>
  );
}
