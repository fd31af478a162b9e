import { Button } from '@mantine/core';
import type { Bracket } from '@shared/tournament/bracket';
import { IconPlayerPlayFilled, IconTrophyFilled } from '@tabler/icons-react';
import { Avatar } from '../components/Avatar';
import { openRoute } from '../navigation/routes';
import classes from './Tournament.module.css';

/** Past this many characters, a name is set smaller. */
const longName = 16;

interface ChampionBannerProps {
  readonly champion: { readonly name: string; readonly author: string };
  readonly bracket: Bracket;
}

export function ChampionBanner({ champion: { name, author }, bracket }: ChampionBannerProps) {
  const lastMatch = bracket.ties.at(-1)?.matches.at(-1)?.played;
  return (
    <section className={classes.banner} aria-label="Champion">
      <IconTrophyFilled className={classes.trophy} aria-hidden />
      <Avatar name={name} author={author} size={84} />
      <div className={classes.bannerText}>
        <p className="eyebrow">Champion</p>
        <h2 className={classes.champion} data-long={name.length > longName || undefined}>
          <bdi>{name}</bdi>
        </h2>
        {lastMatch && (
          <Button
            color="dark.8"
            size="compact-sm"
            leftSection={<IconPlayerPlayFilled size={12} />}
            onClick={() => openRoute({ screen: 'replay', matchId: lastMatch.matchId })}
          >
            Watch the last match
          </Button>
        )}
      </div>
    </section>
  );
}
