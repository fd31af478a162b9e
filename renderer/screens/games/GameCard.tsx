import { Button, Text, UnstyledButton } from '@mantine/core';
import type { Game } from '@shared/games/game';
import { openRoute } from '@renderer/navigation/routes';
import { GameBadges } from './GameBadges';
import classes from './GameCard.module.css';
import { GamePicture } from './GamePicture';
import { PackMenu } from './PackMenu';
import { useHidePack, usePackListing } from './packs';

export function GameCard({ game, isHidden }: { readonly game: Game; readonly isHidden: boolean }) {
  const { id, name, summary, pack } = game;
  return (
    <article className={`panel ${classes.card}`} aria-label={name} data-hidden={isHidden}>
      <GamePicture game={game} />
      <div className={classes.words}>
        <div className={classes.heading}>
          <UnstyledButton
            className={classes.name}
            title={name}
            onClick={() => openRoute({ screen: 'game', game: id })}
          >
            <Text span inherit lineClamp={2} dir="auto">
              {name}
            </Text>
          </UnstyledButton>
          {pack && (
            <div className={classes.actions}>
              {isHidden ? <ShowAgainButton game={game} /> : <PackMenu game={game} />}
            </div>
          )}
        </div>
        <Text size="sm" c="dimmed" lineClamp={3} mb="auto" dir="auto">
          {summary}
        </Text>
        <GameBadges game={game} />
      </div>
    </article>
  );
}

export function ShowAgainButton({ game }: { readonly game: Game }) {
  const hide = useHidePack(game);
  return (
    <Button size="compact-sm" variant="default" onClick={() => hide(false)}>
      {usePackListing(game)?.origin === 'played' ? 'Add to my games' : 'Show again'}
    </Button>
  );
}
