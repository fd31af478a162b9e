import { Button, type ButtonProps } from '@mantine/core';
import { demoNightName } from '@shared/records/tournaments';
import { IconPlayerPlayFilled } from '@tabler/icons-react';
import { useTournaments } from '@renderer/api/queries';
import { useDemoNight } from './use-demo-night';

/** Offered until the library has a tournament of the user's own. The Help menu always has it. */
export function DemoNightButton(props: ButtonProps) {
  const demo = useDemoNight();
  const isNewcomer = useTournaments().data?.every(({ name }) => name === demoNightName);
  if (!isNewcomer) return null;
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
