import type { Shape } from '@shared/maps/editing/stroke';
import {
  type Icon,
  IconBrush,
  IconBucketDroplet,
  IconColorPicker,
  IconEraser,
  IconLine,
  IconMarquee2,
  IconSquare,
  IconSquareFilled,
} from '@tabler/icons-react';

interface Tool {
  readonly name: string;
  readonly key: string;
  readonly icon: Icon;
  /** Null for the one that changes nothing. */
  readonly shape: Shape | null;
  readonly hint: string;
}

export const tools = {
  brush: {
    name: 'Brush',
    key: 'B',
    icon: IconBrush,
    shape: 'freehand',
    hint: 'Shift draws a line. Right-click picks a tile.',
  },
  line: { name: 'Line', key: 'L', icon: IconLine, shape: 'line', hint: 'Drag from end to end.' },
  rectangle: {
    name: 'Rectangle',
    key: 'O',
    icon: IconSquare,
    shape: 'outline',
    hint: 'Drag from corner to corner.',
  },
  block: {
    name: 'Filled rectangle',
    key: 'P',
    icon: IconSquareFilled,
    shape: 'block',
    hint: 'Drag from corner to corner.',
  },
  fill: {
    name: 'Fill',
    key: 'F',
    icon: IconBucketDroplet,
    shape: 'region',
    hint: 'Click to fill joined cells of one tile.',
  },
  eraser: {
    name: 'Eraser',
    key: 'E',
    icon: IconEraser,
    shape: 'freehand',
    hint: 'Shift erases a line.',
  },
  picker: {
    name: 'Picker',
    key: 'I',
    icon: IconColorPicker,
    shape: null,
    hint: 'Click a cell to paint with its tile.',
  },
  select: {
    name: 'Select',
    key: 'R',
    icon: IconMarquee2,
    shape: 'selection',
    hint: 'Drag a selection to move it. X and Y flip, Z rotates.',
  },
} as const satisfies Record<string, Tool>;

export type ToolId = keyof typeof tools;
export const toolIds = Object.keys(tools) as ToolId[];
