import { IconPlayerPlayFilled } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import classes from './Matches.module.css';

interface MatchLinkProps {
  readonly href: string;
  /** A word or two, before the line. */
  readonly lead: ReactNode;
  readonly isWon?: boolean;
  readonly children: ReactNode;
  readonly detail: ReactNode;
}

/** One row of a list of matches. */
export function MatchLink({ href, lead, isWon, children, detail }: MatchLinkProps) {
  return (
    <a className={classes.link} href={href}>
      <b className={classes.lead} data-is-won={isWon || undefined}>
        {lead}
      </b>
      <span className={classes.line}>
        <span>{children}</span>
        <small>{detail}</small>
      </span>
      <IconPlayerPlayFilled size={14} aria-hidden />
    </a>
  );
}

export function Names({ names }: { readonly names: readonly string[] }) {
  return names.map((name, index) => (
    <span key={index}>
      {index > 0 && ', '}
      <bdi>{name}</bdi>
    </span>
  ));
}
