import { Button, Group, Modal, Text } from '@mantine/core';
import type { ReactNode } from 'react';

interface ConfirmationProps {
  readonly title: string;
  /** The label of the button that goes ahead. */
  readonly action: string;
  readonly onConfirm: () => void;
  /** Called after either answer. */
  readonly onClose: () => void;
  /** What would happen. */
  readonly children: ReactNode;
}

export function Confirmation({ title, action, onConfirm, onClose, children }: ConfirmationProps) {
  return (
    <Modal opened title={title} onClose={onClose}>
      <Text size="sm" style={{ overflowWrap: 'anywhere' }}>
        {children}
      </Text>
      <Group justify="end" gap="sm" mt="md">
        <Button variant="default" onClick={onClose}>
          Cancel
        </Button>
        <Button
          onClick={() => {
            onClose();
            onConfirm();
          }}
        >
          {action}
        </Button>
      </Group>
    </Modal>
  );
}
