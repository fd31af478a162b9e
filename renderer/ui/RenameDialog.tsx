import { Modal, Stack, TextInput } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { GuardedButton } from './GuardedButton';

interface RenameDialogProps {
  readonly title: string;
  readonly name: string;
  /** If it rejects, the dialog stays open and says why. */
  readonly rename: (name: string) => Promise<unknown>;
  readonly onClose: () => void;
}

export function RenameDialog({ title, name: oldName, rename, onClose }: RenameDialogProps) {
  const [name, setName] = useState(oldName);
  const { mutate, error, reset } = useMutation({
    mutationFn: () => rename(name),
    onSuccess: onClose,
    meta: { showsOwnError: true },
  });
  const objection = name.trim() === '' ? 'Type a name.' : null;
  return (
    <Modal opened title={title} onClose={onClose}>
      <Stack>
        <TextInput
          data-autofocus
          label="Name"
          maxLength={200}
          value={name}
          error={error?.message}
          onFocus={({ target }) => target.select()}
          onChange={({ target }) => {
            setName(target.value);
            reset();
          }}
          onKeyDown={({ key }) => key === 'Enter' && !objection && mutate()}
        />
        <GuardedButton ml="auto" objection={objection} onClick={() => mutate()}>
          Rename
        </GuardedButton>
      </Stack>
    </Modal>
  );
}
