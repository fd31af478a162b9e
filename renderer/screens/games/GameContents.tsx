import { Box, Button, Group, SimpleGrid, Text } from '@mantine/core';
import type { Game } from '@shared/games/game';
import { counted } from '@shared/words';
import { IconDownload } from '@tabler/icons-react';
import { useHouseBots, useLanguageName, useStarters } from '@renderer/api/queries';
import { showSection } from '@renderer/navigation/routes';
import { HouseBotsButton } from '@renderer/parts/entries/HouseBotsButton';
import { useSaveStarter } from '@renderer/parts/entries/use-save-starter';
import { chooseGame, useActiveEntries, useGameMaps } from '@renderer/parts/setup/chosen-game';
import { Avatar } from '@renderer/ui/Avatar';
import { Panel } from '@renderer/ui/Panel';
import { MapPreview } from '@renderer/viewer/boards/MapPreview';

interface GameProps {
  readonly game: Game;
}

const mostMaps = 6;

export function HouseBotsPanel({ game }: GameProps) {
  const bots = useHouseBots(game.id).data;
  const areAdded = useActiveEntries(game).data?.some(({ isHouse }) => isHouse) ?? true;
  return (
    <Panel title="House bots">
      {bots?.length === 0 && <Note>This game has no house bots.</Note>}
      {bots?.map(({ name, author, description }) => (
        <Group key={name} gap="sm" wrap="nowrap">
          <Avatar name={name} author={author} size={36} />
          <div>
            <Text size="sm" fw={700}>
              {name}
            </Text>
            <Text size="xs" c="dimmed">
              {description}
            </Text>
          </div>
        </Group>
      ))}
      {!areAdded && <HouseBotsButton game={game} size="xs" />}
    </Panel>
  );
}

export function StartersPanel({ game }: GameProps) {
  const languageName = useLanguageName();
  const languages = useStarters(game.id).data;
  const saveStarter = useSaveStarter(game);
  return (
    <Panel title="Starter bots">
      <Note>
        {languages?.length === 0
          ? 'This game has no starter bots.'
          : 'Each is a commented bot that already plays. Save one, improve it, and drop it on Entries.'}
      </Note>
      <Group gap={6}>
        {languages?.map((language) => (
          <Button
            key={language}
            variant="default"
            size="xs"
            leftSection={<IconDownload size={14} />}
            onClick={() => saveStarter(language)}
          >
            {languageName(language)}
          </Button>
        ))}
      </Group>
    </Panel>
  );
}

export function MapsPanel({ game }: GameProps) {
  const maps = useGameMaps(game).data ?? [];
  const open = () => {
    chooseGame(game.id);
    showSection('maps');
  };
  return (
    <Panel title="Maps">
      <SimpleGrid cols={2} spacing="xs">
        {maps.slice(0, mostMaps).map(({ id, name, text }) => (
          <Box key={id} miw={0}>
            <Box style={{ aspectRatio: '3 / 2' }}>
              <MapPreview game={game} map={text} label={`The map ${name}`} />
            </Box>
            <Text size="xs" ta="center" title={name} truncate>
              {name}
            </Text>
          </Box>
        ))}
      </SimpleGrid>
      <Button variant="default" size="xs" onClick={open}>
        {maps.length > mostMaps ? `See all ${counted(maps.length, 'map')}` : 'Open Maps'}
      </Button>
    </Panel>
  );
}

function Note({ children }: { readonly children: string }) {
  return (
    <Text size="sm" c="dimmed">
      {children}
    </Text>
  );
}
