import { Button, Group, Modal, Stack, Textarea, TextInput } from '@mantine/core';
import { notifications } from '@mantine/notifications';
import type { VersionRecord } from '@shared/records/entries';
import { objectionToWords, type VersionWords } from '@shared/records/version-labels';
import { useMutation } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { call } from '@renderer/api/bridge';
import { GuardedButton } from '@renderer/ui/GuardedButton';
import { offerUndo } from '@renderer/ui/offer-undo';
import { noticeId } from './people/corrections';

interface LabelDialogProps {
  readonly version: VersionRecord;
  readonly others: readonly VersionRecord[];
  readonly onClose: () => void;
}

export function LabelDialog({ version, others, onClose }: LabelDialogProps) {
  const [before] = useState<VersionWords>({ label: version.label, note: version.note });
  const [label, setLabel] = useState(before.label);
  const [note, setNote] = useState(before.note);
  // In a small window, the last notice would cover the dialog's buttons.
  useEffect(() => void notifications.hide(noticeId), []);
  const { mutate, isPending } = useMutation({
    meta: { failure: 'Could not save the label and note' },
    mutationFn: (words: VersionWords) => call('labelVersion', { versionId: version.id, ...words }),
    onMutate: () => notifications.hide(noticeId),
    onSuccess(_, saved): void {
      if (saved === before) return;
      if (before.label || before.note)
        offerUndo(noticeId, `Changed version ${version.number}.`, () => mutate(before));
      onClose();
    },
  });
  const labelError = objectionToWords({ label, note: '' }, others);
  const noteError = objectionToWords({ label: '', note }, others);
  const objection = labelError ?? noteError;
  const isChanged = label !== before.label || note !== before.note;
  function save() {
    if (!isChanged) onClose();
    else if (objection === null && !isPending) mutate({ label, note });
  }

  return (
    <Modal
      opened
      title={`Label and note of version ${version.number}`}
      size="lg"
      // Only Cancel throws away what was typed.
      closeOnClickOutside={!isChanged}
      closeOnEscape={!isChanged}
      withCloseButton={!isChanged}
      onClose={onClose}
    >
      <Stack gap="sm">
        <TextInput
          data-autofocus
          label="Label"
          description="A short name, shown beside the version’s number. On the command line, write it after @."
          placeholder="For example: faster search"
          dir="auto"
          value={label}
          error={labelError}
          onFocus={({ target }) => target.select()}
          onChange={({ target }) => setLabel(target.value)}
          onKeyDown={({ key, nativeEvent }) =>
            key === 'Enter' && !nativeEvent.isComposing && save()
          }
        />
        <Textarea
          label="Note"
          placeholder="What changed, and how it did"
          dir="auto"
          rows={5}
          value={note}
          error={noteError}
          onChange={({ target }) => setNote(target.value)}
        />
        <Group justify="end" gap="sm" mt="xs">
          <Button variant="default" onClick={onClose}>
            Cancel
          </Button>
          <GuardedButton objection={objection} onClick={save}>
            Save
          </GuardedButton>
        </Group>
      </Stack>
    </Modal>
  );
}
