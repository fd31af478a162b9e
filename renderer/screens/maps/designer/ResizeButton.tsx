import { Button, Group, Input, NumberInput, Popover, SimpleGrid, Stack, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { resized } from '@shared/maps/editing/resize';
import { gridSize } from '@shared/maps/grid';
import { IconPointFilled, IconResize } from '@tabler/icons-react';
import { useState } from 'react';
import { GuardedButton } from '@renderer/ui/GuardedButton';
import { type Editor, useGrid } from './editor';
import { ToolButton } from './ToolButton';

const anchors = ['Top', 'Middle', 'Bottom'].flatMap((row, y) =>
  ['left', 'centre', 'right'].map((column, x) => ({
    name: `${row} ${column}`,
    x: x / 2,
    y: y / 2,
  })),
);

export function ResizeButton({ editor }: { readonly editor: Editor }) {
  const [isOpen, { toggle, close }] = useDisclosure();
  const { width, height } = gridSize(useGrid(editor));
  const { min, max } = editor.format.palette.sides;
  const look = {
    variant: 'default',
    'aria-label': `Resize: ${width} × ${height}`,
    leftSection: <IconResize size={18} />,
    onClick: toggle,
    children: `${width} × ${height}`,
  };
  if (min === max) {
    return <GuardedButton {...look} objection={`This game’s maps are always ${min} × ${min}.`} />;
  }
  return (
    <Popover opened={isOpen} onDismiss={close} trapFocus returnFocus shadow="md">
      <Popover.Target>
        <Button {...look} />
      </Popover.Target>
      <Popover.Dropdown>
        <ResizeForm editor={editor} onDone={close} />
      </Popover.Dropdown>
    </Popover>
  );
}

function ResizeForm({ editor, onDone }: { readonly editor: Editor; readonly onDone: () => void }) {
  const grid = useGrid(editor);
  const { palette } = editor.format;
  const { min, max } = palette.sides;
  const [size, setSize] = useState(gridSize(grid));
  const [anchor, setAnchor] = useState({ x: 0.5, y: 0.5 });
  const fits = (side: number) => side >= min && side <= max;
  const field = (side: 'width' | 'height', label: string) => (
    <NumberInput
      label={label}
      w="6.5rem"
      min={min}
      max={max}
      clampBehavior="none"
      allowDecimal={false}
      allowNegative={false}
      defaultValue={size[side]}
      error={!fits(size[side]) && `From ${min} to ${max}`}
      onChange={(value) => setSize({ ...size, [side]: Number(value) })}
    />
  );
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        if (!fits(size.width) || !fits(size.height)) return;
        editor.replace(resized(grid, size, anchor, palette));
        onDone();
      }}
    >
      <Stack gap="sm" w="14rem">
        <Group align="start" justify="space-between" gap={0}>
          {field('width', 'Width')}
          {field('height', 'Height')}
        </Group>
        <Input.Wrapper label="Keep the drawing at">
          <SimpleGrid cols={3} spacing={2} w="fit-content">
            {anchors.map(({ name, x, y }) => (
              <ToolButton
                key={name}
                label={name}
                isChosen={x === anchor.x && y === anchor.y}
                onClick={() => setAnchor({ x, y })}
              >
                <IconPointFilled size={16} />
              </ToolButton>
            ))}
          </SimpleGrid>
        </Input.Wrapper>
        <Text size="xs" c="dimmed">
          What no longer fits is cut off. Undo brings it back.
        </Text>
        <Button type="submit">Resize</Button>
      </Stack>
    </form>
  );
}
