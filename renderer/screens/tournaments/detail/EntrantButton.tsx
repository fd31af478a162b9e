import { UnstyledButton } from '@mantine/core';
import { valueFor } from '@shared/collections';
import type { ReactNode } from 'react';
import { Competitor } from '@renderer/ui/Competitor';
import { useCurrentTournament } from './current-tournament';
import classes from './Tournament.module.css';

interface EntrantButtonProps {
  readonly entrant: number;
  readonly size?: number;
  readonly detail?: ReactNode;
}

/** An entrant's name, which opens its panel. */
export function EntrantButton({ entrant, ...look }: EntrantButtonProps) {
  const { bracket, select } = useCurrentTournament();
  return (
    <UnstyledButton className={classes.link} onClick={() => select({ entrant })}>
      <Competitor entry={valueFor(bracket.entrants, entrant)} {...look} />
    </UnstyledButton>
  );
}
