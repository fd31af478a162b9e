import { Button, Code, CopyButton, Group, Modal, Stack, Text } from '@mantine/core';
import type { Position } from '@shared/ipc/debugging';
import { useMutation } from '@tanstack/react-query';
import { call } from '@renderer/api/bridge';
import { GuardedButton } from '@renderer/ui/GuardedButton';
import { notInLibrary } from './objections';

export function Reproduce({ position }: { readonly position: Position | null }) {
  const { data, mutate, reset, isPending } = useMutation({
    meta: { failure: 'Could not save the files to reproduce this position' },
    mutationFn: (wanted: Position) => call('reproduce', wanted),
  });
  return (
    <>
      <GuardedButton
        size="compact-xs"
        variant="default"
        px={5}
        objection={position ? null : notInLibrary}
        onClick={() => position && !isPending && mutate(position)}
      >
        Reproduce
      </GuardedButton>
      {data && (
        <Modal opened size="lg" title="Ready to reproduce" onClose={reset}>
          <Stack gap="sm">
            <CommandLine label="Run the bot on this position" command={data.command} />
            <CommandLine label="Or run the bot in a debugger" command={data.debugger.command} />
            <Text size="sm">{data.debugger.advice}</Text>
            <Text size="sm" c="dimmed">
              The folder holds the bot’s source, its input and its recorded answer. These commands
              run it with no sandbox, so use them only on code that you trust.
            </Text>
            <Group justify="end" gap="sm">
              <Button
                variant="default"
                onClick={() => void call('showExport', { path: data.folder })}
              >
                Show the folder
              </Button>
              <Button onClick={reset}>Done</Button>
            </Group>
          </Stack>
        </Modal>
      )}
    </>
  );
}

function CommandLine({ label, command }: { readonly label: string; readonly command: string }) {
  return (
    <Stack gap={4} component="section" aria-label={label}>
      <Text size="sm" fw={600}>
        {label}
      </Text>
      <Group wrap="nowrap" gap="xs">
        <Code flex={1} p="xs" style={{ overflowWrap: 'anywhere' }}>
          {command}
        </Code>
        <CopyButton value={command}>
          {({ copied, copy }) => (
            <Button variant="default" w={90} onClick={copy}>
              {copied ? 'Copied' : 'Copy'}
            </Button>
          )}
        </CopyButton>
      </Group>
    </Stack>
  );
}
