import { Button, Menu } from '@mantine/core';
import { notifications } from '@mantine/notifications';
import { exchangesUpTo, inputText } from '@shared/debugging/inputs';
import type { Playback } from '@shared/replay/playback';
import { counted } from '@shared/words';
import { useMutation } from '@tanstack/react-query';

interface CopyInputProps {
  readonly playback: Playback;
  readonly seat: number;
  readonly step: number;
}

export function CopyInput({ playback, seat, step }: CopyInputProps) {
  const copy = useMutation({
    meta: { failure: 'Could not copy the input' },
    async mutationFn(scope: 'one' | 'all') {
      const exchanges = exchangesUpTo(playback, seat, step).slice(scope === 'one' ? -1 : 0);
      await navigator.clipboard.writeText(inputText(playback.game, exchanges));
      notifications.show({ message: `Copied ${counted(exchanges.length, 'input')}.` });
    },
  });
  return (
    <Menu position="bottom-start">
      <Menu.Target>
        <Button size="compact-xs" variant="default" px={5}>
          Copy input
        </Button>
      </Menu.Target>
      <Menu.Dropdown>
        <Menu.Item onClick={() => copy.mutate('one')}>This input</Menu.Item>
        <Menu.Item onClick={() => copy.mutate('all')}>Everything up to here</Menu.Item>
      </Menu.Dropdown>
    </Menu>
  );
}
