import { Button, type ButtonProps } from '@mantine/core';
import { IconPlayerPlayFilled } from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';
import { call } from '@renderer/api/bridge';
import { useRunTournament } from './use-run-tournament';

export function DemoNightButton(props: ButtonProps) {
  const run = useRunTournament();
  const demo = useMutation({
    meta: { failure: 'Could not start the demo night' },
    mutationFn: () => call('createDemoNight'),
    onSuccess: run,
  });
  return (
    <Button
      {...props}
      leftSection={<IconPlayerPlayFilled size="1em" />}
      loading={demo.isPending}
      onClick={() => demo.mutate()}
    >
      Run a demo night
    </Button>
  );
}
