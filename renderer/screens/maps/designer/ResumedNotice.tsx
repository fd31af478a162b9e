import { Button, Group, Text } from '@mantine/core';
import { IconHistory } from '@tabler/icons-react';
import { useStore } from 'zustand';
import { formatMoment } from '@renderer/ui/dates';
import classes from './Designer.module.css';
import type { Session } from './session';

/** Says that the canvas holds earlier unsaved work, and not the map that was clicked. */
export function ResumedNotice({ session }: { readonly session: Session }) {
  const { resumedFrom, isChanged } = useStore(session.saving);
  if (resumedFrom === null || !isChanged) return null;
  return (
    <Group className={classes.notice} component="output" aria-label="Earlier work" gap="xs">
      <IconHistory size={18} color="var(--accent)" />
      <Text size="sm" flex="1 1 10rem">
        These are your unsaved changes from {formatMoment(resumedFrom)}.
      </Text>
      <Button variant="default" size="compact-sm" onClick={() => session.revert()}>
        Go back to the saved map
      </Button>
    </Group>
  );
}
