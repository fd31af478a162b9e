import { Alert, Button, Group, Modal, Stack, Text } from '@mantine/core';
import type { ClosedRoom } from '@shared/ipc/room';
import type { RoomRecord } from '@shared/room/overview';
import { counted } from '@shared/words';
import { IconAlertTriangle } from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { call } from '@renderer/api/bridge';
import { gameOf } from '@renderer/api/games';
import { seekApproval } from '@renderer/parts/approval/ApprovalDialog';
import { formatMoment } from '@renderer/ui/dates';
import { GuardedButton } from '@renderer/ui/GuardedButton';
import { Panel } from '@renderer/ui/Panel';
import { type AddressDraft, AddressFields, addressOf, portObjection } from './AddressFields';

/** The room before this one, and the way back into it. */
export function LastRoom({ last, failure }: ClosedRoom) {
  const [isAsking, setIsAsking] = useState(false);
  if (!last) return null;
  const { record, peopleCount } = last;
  return (
    <Panel title="The last room">
      {failure && (
        <Alert
          variant="default"
          icon={<IconAlertTriangle color="var(--live)" />}
          title="The room could not open again by itself"
        >
          {failure} Its code, people, hand-ins and ladder are kept.
        </Alert>
      )}
      <Group justify="space-between" wrap="nowrap">
        <div>
          <Text fw={700} style={{ overflowWrap: 'anywhere' }}>
            {record.name}
          </Text>
          <Text size="sm" c="dimmed">
            {formatMoment(record.openedAt)} · {counted(peopleCount, 'person', 'people')} · Code{' '}
            {record.code}
          </Text>
        </div>
        <Button
          variant={failure ? 'filled' : 'default'}
          flex="none"
          onClick={() => setIsAsking(true)}
        >
          Open again…
        </Button>
      </Group>
      {isAsking && <ResumeDialog record={record} onClose={() => setIsAsking(false)} />}
    </Panel>
  );
}

function ResumeDialog({ record, onClose }: { record: RoomRecord; onClose: () => void }) {
  const [address, setAddress] = useState<AddressDraft>(record);
  const resume = useMutation({
    meta: { failure: 'Could not open the room again' },
    async mutationFn() {
      if (await seekApproval([], gameOf(record.game))) await call('resumeRoom', addressOf(address));
    },
  });
  const hasMoved = address.host !== record.host || Number(address.port) !== record.port;
  return (
    <Modal opened size="lg" title="Open the last room again" onClose={onClose}>
      <Stack>
        <AddressFields address={address} onChange={setAddress} />
        {hasMoved && (
          <Text size="sm">
            A browser remembers its person for one address only. At a new address, give each person
            a new link from the list of people.
          </Text>
        )}
        <GuardedButton
          ml="auto"
          objection={portObjection(address)}
          loading={resume.isPending}
          onClick={() => resume.mutate()}
        >
          Open again
        </GuardedButton>
      </Stack>
    </Modal>
  );
}
