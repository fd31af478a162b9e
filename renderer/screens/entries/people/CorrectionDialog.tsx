import { Button, Group, Modal, Stack, Text } from '@mantine/core';
import type { Correction } from '@shared/ipc/people';
import type { ReactNode } from 'react';
import { GuardedButton } from '@renderer/ui/GuardedButton';
import { useCorrect } from './corrections';

interface CorrectionDialogProps {
  readonly title: string;
  readonly action: string;
  /** What the fields ask for, or else why that cannot be saved yet. */
  readonly correction: Correction | string;
  readonly onClose: () => void;
  readonly children: ReactNode;
}

export function CorrectionDialog(props: CorrectionDialogProps) {
  const { title, action, correction, onClose, children } = props;
  const { mutate, error, variables, isPending } = useCorrect(onClose);
  const isRefused = error && JSON.stringify(variables) === JSON.stringify(correction);
  function save() {
    if (typeof correction !== 'string' && !isPending) mutate(correction);
  }
  return (
    <Modal opened title={title} size="lg" closeOnClickOutside={false} onClose={onClose}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          save();
        }}
      >
        <Stack gap="sm" style={{ overflowWrap: 'anywhere' }}>
          {children}
          {isRefused && (
            <Text role="alert" size="sm" c="var(--live)">
              {error.message}
            </Text>
          )}
          <Group justify="end" gap="sm" mt="xs">
            <Button variant="default" onClick={onClose}>
              Cancel
            </Button>
            <GuardedButton
              objection={typeof correction === 'string' ? correction : null}
              onClick={save}
            >
              {action}
            </GuardedButton>
          </Group>
        </Stack>
        {/* Lets Enter save from any field. */}
        <button type="submit" hidden aria-label={action} />
      </form>
    </Modal>
  );
}
