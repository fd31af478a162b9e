import { rem } from '@mantine/core';
import type { ReactNode } from 'react';
import { Avatar } from './Avatar';
import classes from './Competitor.module.css';
import { Name } from './Name';

interface CompetitorProps {
  readonly entry: { readonly name: string; readonly author: string };
  /** Shown in place of its name. */
  readonly label?: string;
  readonly size?: number;
  /** A second, quieter line. */
  readonly detail?: ReactNode;
}

/** An avatar and a name, cut short to fit its row. Lists draw many, so it keeps to plain elements. */
export function Competitor({
  entry: { name, author },
  label = name,
  size = 28,
  detail,
}: CompetitorProps) {
  return (
    <div className={classes.competitor} style={{ gap: rem(size / 3) }}>
      <Avatar name={name} author={author} size={size} />
      <div className={classes.words}>
        <Name name={label} className={size >= 40 ? classes.largeName : classes.name} />
        {detail && <div className={classes.detail}>{detail}</div>}
      </div>
    </div>
  );
}
