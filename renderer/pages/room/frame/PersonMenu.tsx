import { Popover, Stack, Text, UnstyledButton } from '@mantine/core';
import { signInLink } from '@shared/room/links';
import { Avatar } from '@renderer/ui/Avatar';
import { Competitor } from '@renderer/ui/Competitor';
import { Name } from '@renderer/ui/Name';
import { useSession } from '../api/session';
import { Copyable } from '../Copyable';
import classes from './Frame.module.css';

export function PersonMenu({ name }: { readonly name: string }) {
  const token = useSession((session) => session.token ?? '');
  return (
    <Popover position="bottom-end" width={330} shadow="md" trapFocus returnFocus>
      <Popover.Target>
        <UnstyledButton className={classes.person} aria-label={`Joined as ${name}`}>
          <Avatar name={name} author={name} size={28} />
          <Name name={name} />
        </UnstyledButton>
      </Popover.Target>
      <Popover.Dropdown>
        <Stack gap="xs">
          <Competitor
            entry={{ name, author: name }}
            size={48}
            detail="The organiser can change your name."
          />
          <Text size="sm">
            Open this link to be yourself on another device. Keep it private: anyone who has it can
            read your code and hand in as you.
          </Text>
          <Copyable label="Your link" text={signInLink(location.origin, token)} />
        </Stack>
      </Popover.Dropdown>
    </Popover>
  );
}
