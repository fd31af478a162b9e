import { Modal, Table } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconKeyboard } from '@tabler/icons-react';
import { ToolButton } from './ToolButton';
import { toolIds, tools } from './tools';

const keys = [
  [toolIds.map((id) => tools[id].key).join(' '), toolIds.map((id) => tools[id].name).join(', ')],
  ['1, 2, 3, …', 'Choose a tile. A right-click picks the one under the pointer.'],
  ['S', 'The next symmetry'],
  ['Arrows', 'Move the cursor, by five cells with Ctrl'],
  ['Enter', 'Use the tool. A line, rectangle or selection takes one at each end.'],
  ['Shift+arrows', 'Drag the tool'],
  ['Alt+arrows', 'Move the selection'],
  ['X, Y, Z, Shift+Z', 'Flip and rotate the selection, or else the whole map'],
  ['Ctrl+A, C, X, V', 'Select all, copy, cut and paste'],
  ['Delete, Escape', 'Erase the selection; drop the stroke or the selection'],
  ['Ctrl+Z, Ctrl+Y', 'Undo and redo'],
  ['+, −, 0', 'Zoom in, zoom out and fit. Ctrl+wheel zooms, and Space+drag pans.'],
  ['Ctrl+S', 'Save'],
];

export function KeysButton() {
  const [isOpen, { open, close }] = useDisclosure();
  return (
    <>
      <ToolButton label="Keys" onClick={open}>
        <IconKeyboard size={18} />
      </ToolButton>
      <Modal opened={isOpen} onClose={close} title="The designer's keys" size="46rem">
        <Table data={{ head: ['Keys', 'Action'], body: keys }} />
      </Modal>
    </>
  );
}
