import { Button, Menu, Stack, Switch, Text, ThemeIcon } from '@mantine/core';
import {
  IconChevronDown,
  IconFileZip,
  IconFolder,
  IconPackageImport,
  IconPlus,
  IconRefresh,
} from '@tabler/icons-react';
import { useState } from 'react';
import { useCatalogue } from '@renderer/api/games';
import { FileDrop } from '@renderer/parts/files/FileDrop';
import { CardGrid } from '@renderer/ui/CardGrid';
import { Screen } from '@renderer/ui/Screen';
import { addPacks, useFollowPack, useNewPack, usePickPacks } from './add-packs';
import { GameCard } from './GameCard';
import classes from './GameCard.module.css';

const cardWidth = 'clamp(15rem, 19vw, 23rem)';

export function GamesScreen() {
  const { shown, hidden } = useCatalogue();
  const [showsHidden, setShowsHidden] = useState(false);
  return (
    <Screen
      title="Games"
      subtitle="Choose a game, or drop your own anywhere on this window."
      actions={
        <>
          {hidden.length > 0 && (
            <Switch
              label={`Show ${hidden.length} hidden`}
              checked={showsHidden}
              onChange={({ target }) => setShowsHidden(target.checked)}
            />
          )}
          <NewGameMenu label="Make a game" />
          <AddGameMenu />
        </>
      }
    >
      <FileDrop label="Drop to add a game pack" onDrop={(paths) => void addPacks(paths)} />
      <CardGrid minCardWidth={cardWidth}>
        {showsHidden && hidden.map((game) => <GameCard key={game.id} game={game} isHidden />)}
        {shown.map((game) => (
          <GameCard key={game.id} game={game} isHidden={false} />
        ))}
        <Stack className={classes.invitation}>
          <ThemeIcon size={56} radius="xl" bg="var(--accent-wash)" c="var(--accent)">
            <IconPackageImport size={30} stroke={1.5} />
          </ThemeIcon>
          <Text size="lg" fw={800}>
            Your own game
          </Text>
          <Text size="sm" c="dimmed">
            Drop a pack’s folder or zip, or the jar of a CodinGame referee.
          </Text>
          <NewGameMenu label="Start from an example" />
        </Stack>
      </CardGrid>
    </Screen>
  );
}

function NewGameMenu({ label }: { readonly label: string }) {
  const make = useNewPack();
  return (
    <Menu position="bottom-end">
      <Menu.Target>
        <Button variant="default" rightSection={<IconChevronDown size={16} />}>
          {label}
        </Button>
      </Menu.Target>
      <Menu.Dropdown>
        <Menu.Label>A small working game, in a new folder</Menu.Label>
        <Menu.Item onClick={() => make('javascript')}>In JavaScript…</Menu.Item>
        <Menu.Item onClick={() => make('python3')}>In Python…</Menu.Item>
      </Menu.Dropdown>
    </Menu>
  );
}

function AddGameMenu() {
  const [pick, follow] = [usePickPacks(), useFollowPack()];
  return (
    <Menu position="bottom-end">
      <Menu.Target>
        <Button leftSection={<IconPlus size={18} />} rightSection={<IconChevronDown size={16} />}>
          Add a game
        </Button>
      </Menu.Target>
      <Menu.Dropdown>
        <Menu.Item leftSection={<IconFolder size={18} />} onClick={() => pick('pack-folders')}>
          A folder…
        </Menu.Item>
        <Menu.Item leftSection={<IconFileZip size={18} />} onClick={() => pick('pack-files')}>
          A zip or jar…
        </Menu.Item>
        <Menu.Item leftSection={<IconRefresh size={18} />} onClick={follow}>
          Follow a folder, and check each save…
        </Menu.Item>
      </Menu.Dropdown>
    </Menu>
  );
}
