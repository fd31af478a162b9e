import { Button, Group } from '@mantine/core';
import type { Champion } from '@shared/records/tournaments';
import type { Bracket } from '@shared/tournament/bracket';
import { isPlayedAlone } from '@shared/tournament/plan';
import { titleOf } from '@shared/tournament/standings';
import { counted } from '@shared/words';
import { IconPlayerPlayFilled, IconTrophyFilled } from '@tabler/icons-react';
import { openRoute } from '@renderer/navigation/routes';
import { Avatar } from '@renderer/ui/Avatar';
import { shownStandings } from './shown-standings';
import classes from './Tournament.module.css';

/** Past this many characters, a name is set smaller. */
const longName = 16;
/** Any more who share the title are only counted. */
const mostNamed = 4;

interface ChampionBannerProps {
  readonly champions: readonly Champion[];
  readonly bracket: Bracket;
}

export function ChampionBanner({ champions, bracket }: ChampionBannerProps) {
  const [first] = shownStandings(bracket);
  const lastMatch =
    first && champions.length === 1 && bracket.tie(first.tie).matches.at(-1)?.played;
  const shown = champions.slice(0, mostNamed);
  const others = champions.length - shown.length;
  const isLong = champions.length > 1 || shown.some(({ name }) => name.length > longName);
  return (
    <section className={classes.banner} aria-label={titleOf(champions)}>
      <IconTrophyFilled className={classes.trophy} aria-hidden />
      <Group gap={4} flex="none" maw={104} justify="center">
        {shown.map(({ name, author }, index) => (
          <Avatar key={index} name={name} author={author} size={shown.length > 1 ? 48 : 84} />
        ))}
      </Group>
      <div className={classes.bannerText}>
        <p className="eyebrow">{titleOf(champions)}</p>
        <h2 className={classes.champion} data-long={isLong || undefined}>
          {shown.map(({ name }, index) => (
            <bdi key={index} title={name}>
              {name}
            </bdi>
          ))}
          {others > 0 && `and ${counted(others, 'other')}`}
        </h2>
        {lastMatch && (
          <Button
            color="dark.8"
            size="compact-sm"
            leftSection={<IconPlayerPlayFilled size={12} />}
            onClick={() => openRoute({ screen: 'replay', matchId: lastMatch.matchId })}
          >
            Watch the last {isPlayedAlone(bracket.plan) ? 'run' : 'match'}
          </Button>
        )}
      </div>
    </section>
  );
}
