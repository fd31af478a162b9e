import { UnstyledButton } from '@mantine/core';
import type { ReactNode } from 'react';
import classes from './Grading.module.css';

interface ListRowProps {
  readonly isChosen: boolean;
  readonly onClick: () => void;
  readonly children: ReactNode;
}

/** A row of the submissions, or of the similar pairs. */
export function ListRow({ isChosen, ...props }: ListRowProps) {
  const ref = isChosen ? reveal : undefined;
  return <UnstyledButton {...props} ref={ref} className={classes.row} aria-current={isChosen} />;
}

/** A button elsewhere can choose a row that is further down the list. */
function reveal(row: HTMLElement | null): void {
  row?.scrollIntoView({ block: 'nearest' });
}
