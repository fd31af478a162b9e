import { type Cell, isSameCell, tileAt } from '@shared/maps/grid';
import type { CanvasView } from './canvas-view';
import type { Editor } from './editor';

const [mainButton, middleButton, secondButton] = [0, 1, 2];
const zoomPerWheelPixel = 1.002;

/** Paints, picks, pans and zooms with the pointer, for as long as the canvas lasts. */
export function followPointer(canvas: CanvasView, editor: Editor): void {
  const { element, signal } = canvas;
  const options = { signal, passive: false };
  let drag: 'paint' | 'pan' | null = null;
  let last = { x: 0, y: 0 };
  /** A Shift-click continues from the last stroke, but a Shift-drag starts where it was pressed. */
  let shiftPressedAt: Cell | null = null;

  const isSpaceHeld = () => element.hasAttribute('data-pans');
  const noteSpace = (event: KeyboardEvent) => {
    if (event.code !== 'Space') return;
    const isOurs = event.target === element || event.target === document.body;
    const isTyping =
      event.target instanceof Element &&
      event.target.matches('input:read-write, [contenteditable]');
    const pans = event.type === 'keydown' && (isOurs || (!isTyping && element.matches(':hover')));
    element.toggleAttribute('data-pans', pans);
    if (pans && isOurs) event.preventDefault();
  };

  const press = (event: PointerEvent) => {
    const cell = canvas.cellUnder(event);
    element.focus();
    element.setPointerCapture(event.pointerId);
    last = { x: event.clientX, y: event.clientY };
    if (event.button === middleButton || isSpaceHeld()) {
      drag = 'pan';
      return;
    }
    if (tileAt(editor.drawing.grid, cell) === undefined) return editor.cancel();
    editor.moveCursor(cell);
    if (event.button === secondButton) return editor.pick();
    if (event.button !== mainButton) return;
    drag = 'paint';
    shiftPressedAt = event.shiftKey && editor.state.tool !== 'select' ? cell : null;
    editor.press(event.shiftKey ? (editor.lastPainted ?? cell) : undefined);
  };

  const move = (event: PointerEvent) => {
    if (drag === 'pan') {
      canvas.pan({ x: event.clientX - last.x, y: event.clientY - last.y });
      last = { x: event.clientX, y: event.clientY };
      return;
    }
    const cell = canvas.cellUnder(event);
    if (shiftPressedAt && !isSameCell(cell, shiftPressedAt)) {
      if (editor.state.stroke) editor.press(shiftPressedAt);
      shiftPressedAt = null;
    }
    // A stroke begun from the keyboard is not the pointer's to steer.
    if (drag === 'paint' || !editor.state.stroke) editor.moveCursor(cell);
  };

  const release = () => {
    if (drag === 'paint') editor.release();
    drag = null;
    shiftPressedAt = null;
  };

  const wheel = (event: WheelEvent) => {
    event.preventDefault();
    if (event.ctrlKey || event.metaKey) canvas.zoom(zoomPerWheelPixel ** -event.deltaY, event);
    else if (event.shiftKey) canvas.pan({ x: -(event.deltaX || event.deltaY), y: 0 });
    else canvas.pan({ x: -event.deltaX, y: -event.deltaY });
  };

  element.addEventListener('pointerdown', press, options);
  element.addEventListener('pointermove', move, options);
  element.addEventListener('pointerup', release, options);
  element.addEventListener('lostpointercapture', release, options);
  element.addEventListener('wheel', wheel, options);
  window.addEventListener('keydown', noteSpace, options);
  window.addEventListener('keyup', noteSpace, options);
  window.addEventListener('blur', () => element.removeAttribute('data-pans'), options);
}
