import { moved } from '@shared/maps/editing/selection';
import type { Cell } from '@shared/maps/grid';
import type { CanvasView } from './canvas-view';
import type { Editor } from './editor';
import { tools } from './tools';

const directions: Partial<Record<string, Cell>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
const longStep = 5;

/** All that the pointer does, with arrows and Enter, while the canvas has the focus. */
export function followCursorKeys(canvas: CanvasView, editor: Editor): void {
  const { element, signal } = canvas;
  let isShiftStroke = false;

  const step = (direction: Cell, event: KeyboardEvent) => {
    const length = event.ctrlKey || event.metaKey ? longStep : 1;
    const by = { x: direction.x * length, y: direction.y * length };
    if (event.altKey) {
      editor.edit((drawing, easel) => moved(drawing, by, easel), 'nudge');
    } else if (event.shiftKey && !editor.state.stroke) {
      isShiftStroke = true;
      editor.press();
    }
    const { x, y } = editor.state.cursor;
    editor.moveCursor({ x: x + by.x, y: y + by.y });
    canvas.reveal(editor.state.cursor);
  };

  /** A tool that needs two cells takes an Enter at each. */
  const enter = () => {
    if (editor.state.stroke) return editor.release();
    editor.press();
    const { shape } = tools[editor.state.tool];
    if (shape === 'freehand' || shape === 'region') editor.release();
  };

  const press = (event: KeyboardEvent) => {
    const direction = directions[event.key];
    if (direction) step(direction, event);
    else if (event.key === 'Enter') enter();
    else return;
    event.preventDefault();
  };

  const endShiftStroke = () => {
    if (isShiftStroke) editor.release();
    isShiftStroke = false;
  };

  const lift = ({ key }: KeyboardEvent) => {
    if (key === 'Shift') endShiftStroke();
    if (key === 'Alt') editor.endRun();
  };

  element.addEventListener('keydown', press, { signal });
  element.addEventListener('keyup', lift, { signal });
  element.addEventListener('blur', endShiftStroke, { signal });
}
