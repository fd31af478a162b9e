import { Button, Group, Modal, Stack, Text } from '@mantine/core';
import { contestsOf } from '@shared/grading/grading';
import type { Scheme } from '@shared/grading/scheme';
import type { GradingReport } from '@shared/ipc/grading';
import { useState } from 'react';
import { GuardedButton } from '@renderer/ui/GuardedButton';
import { useChange } from './queries';
import { objectionToFields, SchemeFields } from './SchemeFields';

export function SchemeButton({ report: { id, grading } }: { readonly report: GradingReport }) {
  const [scheme, setScheme] = useState<Scheme | null>(null);
  const change = useChange(id);
  const close = () => setScheme(null);
  return (
    <>
      <Button variant="default" onClick={() => setScheme(grading.scheme)}>
        Pass rule and bands
      </Button>
      {scheme && (
        <Modal opened title="Pass rule and bands" onClose={close}>
          <Stack>
            <SchemeFields scheme={scheme} onChange={setScheme} />
            <Text size="sm" c="dimmed">
              Nothing is played again. A mark whose outcome or band changes is flagged, for you to
              confirm.
            </Text>
            <Group justify="end" gap="sm">
              <Button variant="default" onClick={close}>
                Cancel
              </Button>
              <GuardedButton
                objection={objectionToFields(scheme, contestsOf(grading).length)}
                onClick={() => change.mutate({ kind: 'scheme', scheme }, { onSuccess: close })}
              >
                Save
              </GuardedButton>
            </Group>
          </Stack>
        </Modal>
      )}
    </>
  );
}
