import { UnstyledButton } from '@mantine/core';
import type { ReactNode } from 'react';
import classes from './Lab.module.css';

interface FigureProps {
  /** What it is a figure of, for someone who cannot see the table around it. */
  readonly of: string;
  readonly children: ReactNode;
  readonly onOpen: () => void;
}

/** A number that opens the matches behind it. Behind a count of zero there are none. */
export function Figure({ of, children, onOpen }: FigureProps) {
  if (children === 0) return <span className={classes.zero}>0</span>;
  return (
    <UnstyledButton className={classes.figure} title={`${of}: show the matches`} onClick={onOpen}>
      {children}
    </UnstyledButton>
  );
}
