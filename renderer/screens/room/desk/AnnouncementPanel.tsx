import { Button, Text, Textarea } from '@mantine/core';
import type { RoomState } from '@shared/room/api';
import { roomLimits } from '@shared/room/limits';
import { useMutation } from '@tanstack/react-query';
import { create } from 'zustand';
import { call } from '@renderer/api/bridge';
import { GuardedButton } from '@renderer/ui/GuardedButton';
import { Panel } from '@renderer/ui/Panel';

/** Survives a visit to another screen. */
const useTyped = create(() => '');

export function AnnouncementPanel({ announcement }: Pick<RoomState, 'announcement'>) {
  const typed = useTyped();
  const { mutate } = useMutation({
    meta: { failure: 'Could not change the announcement' },
    mutationFn: (text: string) => call('announceToRoom', { text }),
    onSuccess: (_, text) => text !== '' && useTyped.setState(''),
  });
  const removal = announcement && (
    <Button variant="default" size="compact-sm" onClick={() => mutate('')}>
      Take down
    </Button>
  );
  return (
    <Panel title="Announcement" actions={removal}>
      {announcement && (
        <Text size="sm" fw={650} dir="auto" style={{ overflowWrap: 'anywhere' }}>
          {announcement.text}
        </Text>
      )}
      <Textarea
        aria-label="New announcement"
        placeholder="Shown in the lobby and on every page"
        maxLength={roomLimits.announcementLength}
        value={typed}
        onChange={({ target }) => useTyped.setState(target.value)}
      />
      <GuardedButton
        variant="default"
        size="xs"
        objection={typed.trim() === '' ? 'Type an announcement first.' : null}
        onClick={() => mutate(typed)}
      >
        Send
      </GuardedButton>
    </Panel>
  );
}
