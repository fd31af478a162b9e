import { Tooltip } from '@mantine/core';
import type { Problem } from '@shared/tournament/diagram/problems';
import { IconAlertTriangleFilled } from '@tabler/icons-react';
import classes from './Cards.module.css';

export function ProblemMark({ problems }: { readonly problems: readonly Problem[] }) {
  if (problems.length === 0) return null;
  const text = problems.map(({ message }) => message).join(' ');
  const isError = problems.some(({ severity }) => severity === 'error');
  return (
    <Tooltip label={text} multiline maw={320}>
      <IconAlertTriangleFilled
        className={classes.problem}
        size={15}
        aria-label={text}
        color={isError ? 'var(--live)' : 'var(--accent)'}
      />
    </Tooltip>
  );
}
