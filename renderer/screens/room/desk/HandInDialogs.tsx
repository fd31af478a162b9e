import { Box, Button, Code, Group, Modal, Stack, Switch, Text, TextInput } from '@mantine/core';
import type { Attendee, QueuedHandIn } from '@shared/room/overview';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { call } from '@renderer/api/bridge';
import { useVersion } from '@renderer/api/queries';
import { ApproveButton } from '@renderer/parts/approval/ApproveButton';
import { UnsandboxedNotice } from '@renderer/parts/approval/UnsandboxedNotice';
import { SourceBrowser } from '@renderer/parts/source/SourceBrowser';
import { Loaded } from '@renderer/ui/Loaded';
import { standingOf } from './standing';

const frame = { opened: true, size: '60rem', yOffset: '3dvh' };

/** A person's newest hand-in, with its whole error. */
export function HandInDialog({ person, onClose }: { person: Attendee; onClose: () => void }) {
  const { name, latest, current } = person;
  if (!latest) return null;
  const earlierId = current && current.versionId !== latest.versionId ? current.versionId : null;
  return (
    <Modal {...frame} title={`${name}: ${standingOf(person).label}`} onClose={onClose}>
      <Stack gap="sm">
        {latest.problem && (
          <Code block mah="9rem" tabIndex={0} style={{ whiteSpace: 'pre-wrap' }}>
            {latest.problem}
          </Code>
        )}
        {latest.fix && <Text size="sm">{latest.fix}</Text>}
        <Source versionId={latest.versionId} earlierId={earlierId} />
      </Stack>
    </Modal>
  );
}

/** Keeps to the version that it opened with, so that nothing is approved unseen. */
export function ReviewDialog({ handIn, onClose }: { handIn: QueuedHandIn; onClose: () => void }) {
  const { name, version, versionId, earlierVersionId, language } = handIn;
  const [reason, setReason] = useState('');
  const reject = useMutation({
    meta: { failure: 'Could not reject the hand-in' },
    mutationFn: () => call('rejectHandIn', { versionId, reason }),
    onSuccess: onClose,
  });
  return (
    <Modal {...frame} title={`${name}: Version ${version}`} onClose={onClose}>
      <Stack gap="sm">
        <UnsandboxedNotice languages={[language]} />
        <Source versionId={versionId} earlierId={earlierVersionId} />
        <Group gap="sm">
          <TextInput
            flex={1}
            aria-label="Reason for rejecting"
            placeholder="If you reject: a reason for its author"
            value={reason}
            onChange={({ target }) => setReason(target.value)}
          />
          <Button variant="default" onClick={() => reject.mutate()}>
            Reject
          </Button>
          {handIn.stage === 'needs-approval' && (
            <ApproveButton versionIds={[versionId]} onApproved={onClose}>
              Approve
            </ApproveButton>
          )}
        </Group>
      </Stack>
    </Modal>
  );
}

function Source({ versionId, earlierId }: { versionId: number; earlierId: number | null }) {
  const [isDiff, setIsDiff] = useState(true);
  const base = useVersion(isDiff ? (earlierId ?? undefined) : undefined).data;
  const choice = earlierId !== null && (
    <Switch
      size="xs"
      label="Only what has changed"
      checked={isDiff}
      onChange={({ target }) => setIsDiff(target.checked)}
    />
  );
  return (
    <Box h="52dvh" display="grid" style={{ gridTemplate: 'minmax(0, 1fr) / minmax(0, 1fr)' }}>
      <Loaded query={useVersion(versionId)}>
        {(version) => <SourceBrowser version={version} base={base} actions={choice} />}
      </Loaded>
    </Box>
  );
}
