import { Modal, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconKeyboard } from '@tabler/icons-react';
import type { KeyHelp } from '@renderer/ui/keys/shortcut';
import { ShortcutList } from '@renderer/ui/keys/ShortcutList';
import { ToolButton } from './ToolButton';

/** The canvas and the clipboard listen for these themselves. */
const otherKeys: readonly KeyHelp[] = [
  { label: 'Zoom at the pointer', keys: ['Ctrl+wheel'] },
  { label: 'Pan', keys: ['Space+drag'] },
  { label: 'Pick the tile under the pointer', keys: ['Right-click'] },
  { label: 'Move the cursor', keys: ['Arrows'] },
  { label: 'Move the cursor by five cells', keys: ['Ctrl+arrows'] },
  { label: 'Use the tool', keys: ['Enter'] },
  { label: 'Drag the tool', keys: ['Shift+arrows'] },
  { label: 'Move the selection', keys: ['Alt+arrows'] },
  { label: 'Copy, cut and paste', keys: ['Ctrl+C', 'Ctrl+X', 'Ctrl+V'] },
];

export function KeysButton({ shortcuts }: { readonly shortcuts: readonly KeyHelp[] }) {
  const [isOpen, { open, close }] = useDisclosure();
  return (
    <>
      <ToolButton label="Keys" onClick={open}>
        <IconKeyboard size={18} />
      </ToolButton>
      <Modal opened={isOpen} onClose={close} title="The designer’s keys" size="62rem">
        <ShortcutList shortcuts={[...shortcuts, ...otherKeys]} columns={3} />
        <Text size="sm" c="dimmed" mt="sm">
          Flipping and rotating act on the selection, or else on the whole map. A line, rectangle or
          selection takes one Enter at each end.
        </Text>
      </Modal>
    </>
  );
}
