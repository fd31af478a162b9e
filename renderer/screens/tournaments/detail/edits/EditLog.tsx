import { Button, Group, Stack, Text } from '@mantine/core';
import { objectionToUndo } from '@shared/tournament/edits/standing-edits';
import type { LogEntry } from '@shared/tournament/log';
import { IconHistory } from '@tabler/icons-react';
import { formatMoment } from '@renderer/ui/dates';
import { EmptyState } from '@renderer/ui/EmptyState';
import { GuardedButton } from '@renderer/ui/GuardedButton';
import { Panel } from '@renderer/ui/Panel';
import { useCurrentTournament } from '../current-tournament';
import classes from '../Tournament.module.css';
import { redoing } from './intent';

/** Every edit ever made, newest first. One that is undone stays, struck through. */
export function EditLog({ log }: { readonly log: readonly LogEntry[] }) {
  const { bracket, propose } = useCurrentTournament();
  const edits = log.filter((entry) => entry.type === 'edit');
  const undoneAt = new Map(
    log.flatMap((entry) => (entry.type === 'undo' ? [[entry.edit, entry.at]] : [])),
  );
  return (
    <Panel title="Changes">
      {edits.length === 0 && (
        <EmptyState
          icon={IconHistory}
          title="Nothing has been changed"
          text="Select an entrant to swap its version, withdraw or disqualify it, or a match to play it again or overrule it. Each change is kept here, and can be undone."
        >
          {!bracket.isFinished && (
            <Button variant="default" onClick={() => propose({ kind: 'latecomer' })}>
              Add a latecomer
            </Button>
          )}
        </EmptyState>
      )}
      <Stack component="ol" gap="xs" m={0} p={0} className={classes.scrolls}>
        {edits.toReversed().map((made) => {
          const { id, at, summary, note } = made;
          const undone = undoneAt.get(id);
          const isRedone = edits.some((later) => later.id > id && later.summary === summary);
          return (
            <Group component="li" key={id} className={classes.fixture} wrap="nowrap">
              <div className={classes.prose}>
                <Text fw={650} td={undone === undefined ? undefined : 'line-through'}>
                  {summary}
                </Text>
                {note && <Text size="sm">“{note}”</Text>}
                <Text size="xs" c="dimmed">
                  {formatMoment(at)}
                  {undone !== undefined && ` · Undone ${formatMoment(undone)}`}
                </Text>
              </div>
              <GuardedButton
                variant="default"
                size="compact-sm"
                ml="auto"
                flex="none"
                objection={
                  undone === undefined
                    ? objectionToUndo(bracket.edits, id)
                    : isRedone
                      ? 'This change has already been redone.'
                      : null
                }
                onClick={() =>
                  propose(undone === undefined ? { kind: 'undo', edit: id } : redoing(made))
                }
              >
                {undone === undefined ? 'Undo' : 'Redo'}
              </GuardedButton>
            </Group>
          );
        })}
      </Stack>
    </Panel>
  );
}
