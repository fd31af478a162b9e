import { Box, Button, Code, Group, Modal, Stack, Text } from '@mantine/core';
import type { Attendee } from '@shared/room/overview';
import { useMutation } from '@tanstack/react-query';
import { call } from '@renderer/api/bridge';
import { QrCode } from '../QrCode';
import { CopyLink } from './JoinPanel';

export function LinkDialog({ person, onClose }: { person: Attendee; onClose: () => void }) {
  const replace = useMutation({
    meta: { failure: 'Could not make a new link' },
    mutationFn: () => call('replaceMemberLink', { id: person.id }),
  });
  const link = replace.data;
  return (
    <Modal opened size="lg" title={`A new link for ${person.name}`} onClose={onClose}>
      {link === undefined ? (
        <Stack>
          <Text size="sm">
            For someone who has changed laptops, or lost their page. Their versions and matches are
            kept. Their old link, open pages and curl command stop working.
          </Text>
          <Button ml="auto" loading={replace.isPending} onClick={() => replace.mutate()}>
            Make a new link
          </Button>
        </Stack>
      ) : (
        <Group wrap="nowrap" align="start">
          <Box w="12rem" flex="none">
            <QrCode link={link} />
          </Box>
          <Stack align="start" miw={0}>
            <Code p="xs" style={{ overflowWrap: 'anywhere' }}>
              {link}
            </Code>
            <CopyLink link={link} />
            <Text size="sm">
              Anyone with this link can hand in as this person, so keep the link off the projector.
              Ringside shows it only once.
            </Text>
          </Stack>
        </Group>
      )}
    </Modal>
  );
}
