import { Button, Group, Stack, Text } from '@mantine/core';
import type { Game } from '@shared/games/game';
import { IconPlus, IconSwords, IconTrophy } from '@tabler/icons-react';
import { useGame, useGames } from '@renderer/api/games';
import { useRules } from '@renderer/api/queries';
import { goBack, openRoute, showSection } from '@renderer/navigation/routes';
import { chooseGame } from '@renderer/parts/setup/chosen-game';
import { Loaded } from '@renderer/ui/Loaded';
import { RulesText } from '@renderer/ui/RulesText';
import { Screen } from '@renderer/ui/Screen';
import { GameBadges } from './GameBadges';
import { ShowAgainButton } from './GameCard';
import { HouseBotsPanel, MapsPanel, StartersPanel } from './GameContents';
import { GamePicture } from './GamePicture';
import classes from './GameScreen.module.css';
import { ApprovalNotice, PackPanel } from './PackPanel';

export function GameScreen({ id }: { readonly id: string }) {
  const game = useGame(id);
  const isHidden = !useGames().includes(game);
  return (
    <Screen
      title={game.name}
      subtitle={game.summary}
      onBack={goBack}
      actions={<NextSteps id={id} />}
    >
      <Stack h="100%" gap="sm">
        {isHidden && (
          <Group className="panel" p="sm" justify="space-between">
            <Text size="sm">This game is hidden, so it is not in the lists of games.</Text>
            <ShowAgainButton game={game} />
          </Group>
        )}
        {game.pack && <ApprovalNotice game={game} hash={game.pack.hash} />}
        <div className={classes.layout}>
          <Rules game={game} />
          <div className={classes.side}>
            <div className={`panel ${classes.poster}`}>
              <GamePicture game={game} />
              <GameBadges game={game} />
            </div>
            {game.pack && <PackPanel game={game} hash={game.pack.hash} isHidden={isHidden} />}
            <HouseBotsPanel game={game} />
            <StartersPanel game={game} />
            {game.maps && <MapsPanel game={game} />}
          </div>
        </div>
      </Stack>
    </Screen>
  );
}

function NextSteps({ id }: { readonly id: string }) {
  const inThisGame = (go: () => void) => () => {
    chooseGame(id);
    go();
  };
  return (
    <>
      <Button
        variant="default"
        leftSection={<IconPlus size={18} />}
        onClick={inThisGame(() => showSection('entries'))}
      >
        Add bots
      </Button>
      <Button
        variant="default"
        leftSection={<IconSwords size={18} />}
        onClick={inThisGame(() => openRoute({ screen: 'quick-match' }))}
      >
        Quick match
      </Button>
      <Button
        leftSection={<IconTrophy size={18} />}
        onClick={inThisGame(() => showSection('tournaments', { screen: 'new-tournament' }))}
      >
        New tournament
      </Button>
    </>
  );
}

function Rules({ game }: { readonly game: Game }) {
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- the keyboard scrolls it
    <section className={`panel ${classes.page}`} aria-label="Rules" tabIndex={0}>
      <Loaded query={useRules(game.id)}>
        {(page) =>
          page ? (
            <RulesText page={page} />
          ) : (
            <Stack gap="xs" maw="52rem" mx="auto">
              <Text>{game.summary}</Text>
              <Text c="dimmed">
                This game has no rules page. Its author can add one as rules.md.
              </Text>
            </Stack>
          )
        }
      </Loaded>
    </section>
  );
}
