import { Text } from '@mantine/core';
import { tileAt } from '@shared/maps/grid';
import { IconFocusCentered, IconZoomIn, IconZoomOut } from '@tabler/icons-react';
import type { KeyHelp } from '@renderer/ui/keys/shortcut';
import type { CanvasView } from './canvas-view';
import classes from './Designer.module.css';
import { type Editor, useEditor } from './editor';
import { KeysButton } from './KeysButton';
import { zoomStep } from './shortcuts';
import { ToolButton } from './ToolButton';
import { tools } from './tools';

interface StatusBarProps {
  readonly editor: Editor;
  readonly canvas: CanvasView | null;
  readonly shortcuts: readonly KeyHelp[];
}

export function StatusBar({ editor, canvas, shortcuts }: StatusBarProps) {
  const tool = useEditor(editor, (state) => state.tool);
  return (
    <div className={classes.status}>
      <CursorPlace editor={editor} />
      <Text size="xs" c="dimmed" truncate className={classes.hint}>
        {tools[tool].hint}
      </Text>
      <ToolButton label="Zoom out" shortcut="-" onClick={() => canvas?.zoom(1 / zoomStep)}>
        <IconZoomOut size={18} />
      </ToolButton>
      <ToolButton label="Zoom in" shortcut="+" onClick={() => canvas?.zoom(zoomStep)}>
        <IconZoomIn size={18} />
      </ToolButton>
      <ToolButton label="Fit the map" shortcut="0" onClick={() => canvas?.fit()}>
        <IconFocusCentered size={18} />
      </ToolButton>
      <KeysButton shortcuts={shortcuts} />
    </div>
  );
}

/** Apart from the rest of the bar, as it changes with every cell that the pointer crosses. */
function CursorPlace({ editor }: { readonly editor: Editor }) {
  const place = useEditor(editor, ({ cursor, tint }) => {
    const tile = tileAt(editor.drawing.grid, cursor);
    const name = editor.format.palette.tiles.find(({ character }) => character === tile)?.name;
    const label = tint?.at(cursor)?.label;
    const place = `Row ${cursor.y + 1}, column ${cursor.x + 1} · ${name ?? tile}`;
    return label === undefined ? place : `${place} · ${label}`;
  });
  return (
    <output className={classes.place} aria-label="Cursor">
      {place}
    </output>
  );
}
