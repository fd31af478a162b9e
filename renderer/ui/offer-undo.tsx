import { Button, Group, Text } from '@mantine/core';
import { notifications } from '@mantine/notifications';

/** Says what was just done, with a way back. */
export function offerUndo(noticeId: string, text: string, undo: () => void): void {
  const message = (
    <Group justify="space-between" wrap="nowrap">
      <Text size="sm">{text}</Text>
      <Button size="compact-sm" flex="none" onClick={undo}>
        Undo
      </Button>
    </Group>
  );
  notifications.show({ id: noticeId, message, autoClose: 10_000 });
}
