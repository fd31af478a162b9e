import { ActionIcon, Group, Kbd, Tooltip } from '@mantine/core';
import type { ReactNode } from 'react';
import classes from './Designer.module.css';

interface ToolButtonProps {
  readonly label: string;
  readonly shortcut?: string;
  readonly isChosen?: boolean;
  /** Why it cannot be pressed. */
  readonly objection?: string;
  readonly onClick: () => void;
  readonly children: ReactNode;
}

export function ToolButton({
  label,
  shortcut,
  isChosen,
  objection,
  onClick,
  children,
}: ToolButtonProps) {
  const tip = (
    <Group gap="xs">
      {objection ?? label}
      {shortcut && !objection && <Kbd size="xs">{shortcut}</Kbd>}
    </Group>
  );
  return (
    <Tooltip label={tip} openDelay={300}>
      <ActionIcon
        className={classes.tool}
        variant="subtle"
        color="gray"
        size="lg"
        aria-label={label}
        aria-pressed={isChosen}
        aria-keyshortcuts={shortcut}
        aria-disabled={objection !== undefined}
        aria-description={objection}
        // A click leaves the focus on the canvas, where Space pans and the arrows paint.
        onMouseDown={(event) => event.preventDefault()}
        onClick={objection ? undefined : onClick}
      >
        {children}
      </ActionIcon>
    </Tooltip>
  );
}
