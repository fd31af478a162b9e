import { Group } from '@mantine/core';
import { titleOf } from '@shared/tournament/standings';
import { counted } from '@shared/words';
import { IconTrophyFilled } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Avatar } from '@renderer/ui/Avatar';
import classes from './Champions.module.css';

/** Past this many characters, a name is set smaller. */
const longName = 16;
/** Any more who share the title are only counted. */
const mostNamed = 4;

interface ChampionsProps {
  readonly champions: readonly { readonly name: string; readonly author: string }[];
  /** A button, under the names. */
  readonly children: ReactNode;
}

export function Champions({ champions, children }: ChampionsProps) {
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
        {children}
      </div>
    </section>
  );
}
