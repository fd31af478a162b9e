import { Button, Group, Modal, Textarea } from '@mantine/core';
import { useState } from 'react';
import { GuardedButton } from '@renderer/ui/GuardedButton';
import { useImport } from './import-store';
import { useAddBots } from './use-add-bots';

const close = () => useImport.setState({ isPasting: false });

export function PasteDialog() {
  const [code, setCode] = useState('');
  const addBots = useAddBots();
  return (
    <Modal opened onClose={close} closeOnClickOutside={false} title="Paste a bot" size="xl">
      <Textarea
        data-autofocus
        label="Code"
        description="In the next step, you name the bot and check its language."
        rows={16}
        wrap="off"
        spellCheck={false}
        styles={{ input: { fontFamily: 'var(--mantine-font-family-monospace)' } }}
        value={code}
        onChange={(event) => setCode(event.currentTarget.value)}
      />
      <Group justify="end" mt="md">
        <Button variant="default" onClick={close}>
          Cancel
        </Button>
        <GuardedButton
          objection={code.trim() === '' ? 'Paste the code first.' : null}
          onClick={() => {
            addBots({ code });
            close();
          }}
        >
          Continue
        </GuardedButton>
      </Group>
    </Modal>
  );
}
