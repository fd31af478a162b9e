import { Group, Kbd, Modal, Table } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconKeyboard } from '@tabler/icons-react';
import { ToolButton } from './ToolButton';
import { toolIds, tools } from './tools';

const keys = [
  ['Digits', 'Choose a tile. A right-click picks the one under the pointer.'],
  ['S', 'The next symmetry'],
  ['Arrows', 'Move the cursor, by five cells with Ctrl'],
  ['Enter', 'Use the tool. A line, rectangle or selection takes one at each end.'],
  ['Shift+arrows', 'Drag the tool'],
  ['Alt+arrows', 'Move the selection'],
  ['X, Y, Z, Shift+Z', 'Flip and rotate the selection, or else the whole map'],
  ['Ctrl+A, Ctrl+C, Ctrl+X, Ctrl+V', 'Select all, copy, cut and paste'],
  ['Delete, Escape', 'Erase the selection; drop the stroke or the selection'],
  ['Ctrl+Z, Ctrl+Y', 'Undo and redo'],
  ['+, −, 0', 'Zoom in, zoom out and fit. Ctrl+wheel zooms, and Space+drag pans.'],
  ['Ctrl+S', 'Save'],
] as const;

export function KeysButton() {
  const [isOpen, { open, close }] = useDisclosure();
  return (
    <>
      <ToolButton label="Keys" onClick={open}>
        <IconKeyboard size={18} />
      </ToolButton>
      <Modal opened={isOpen} onClose={close} title="The designer’s keys" size="50rem">
        <Group gap="xs" justify="space-between" px="xs" mb="sm" fz="sm">
          {toolIds.map((id) => (
            <span key={id}>
              <Kbd>{tools[id].key}</Kbd> {tools[id].name}
            </span>
          ))}
        </Group>
        <Table verticalSpacing={5} borderColor="var(--line)">
          <Table.Tbody>
            {keys.map(([pressed, action]) => (
              <Table.Tr key={pressed}>
                <Table.Th scope="row">
                  <Group gap={4}>
                    {pressed.split(', ').map((key) => (
                      <Kbd key={key}>{key}</Kbd>
                    ))}
                  </Group>
                </Table.Th>
                <Table.Td>{action}</Table.Td>
              </Table.Tr>
            ))}
          </Table.Tbody>
        </Table>
      </Modal>
    </>
  );
}
