import { itemAt } from '@shared/collections';
import { type Shortcut, undoShortcuts } from '@renderer/ui/keys/shortcut';
import type { CanvasView } from './canvas-view';
import { deleteSelected, nextSymmetry, selectAll, turn } from './commands';
import type { Editor } from './editor';
import { toolIds, tools } from './tools';

export const zoomStep = 1.4;

/** One table for the keyboard and the list of shortcuts. */
export function designerShortcuts(
  editor: Editor,
  canvas: CanvasView | null,
  save: () => void,
): Shortcut[] {
  const { tiles } = editor.format.palette;
  return [
    ...toolIds.map((id) => ({
      label: tools[id].name,
      keys: [tools[id].key],
      run: () => editor.chooseTool(id),
    })),
    {
      label: 'Choose a tile',
      keys: ['Digits'],
      spareKeys: tiles.map((_, index) => String(index + 1)),
      run: (digit) => editor.chooseTile(itemAt(tiles, Number(digit) - 1).character),
    },
    { label: 'Next symmetry', keys: ['S'], run: () => nextSymmetry(editor) },
    { label: 'Flip left to right', keys: ['X'], run: () => turn(editor, 'flipAcross') },
    { label: 'Flip top to bottom', keys: ['Y'], run: () => turn(editor, 'flipDown') },
    { label: 'Rotate clockwise', keys: ['Z'], run: () => turn(editor, 'clockwise') },
    { label: 'Rotate anticlockwise', keys: ['Shift+Z'], run: () => turn(editor, 'anticlockwise') },
    { label: 'Select all', keys: ['Ctrl+A'], run: () => selectAll(editor) },
    {
      label: 'Erase the selection',
      keys: ['Delete'],
      spareKeys: ['Backspace'],
      run: () => deleteSelected(editor),
    },
    { label: 'Drop the stroke or the selection', keys: ['Esc'], run: () => editor.cancel() },
    ...undoShortcuts(
      () => editor.undo(),
      () => editor.redo(),
    ),
    { label: 'Save', keys: ['Ctrl+S'], run: () => save() },
    { label: 'Zoom in', keys: ['+'], spareKeys: ['='], run: () => canvas?.zoom(zoomStep) },
    { label: 'Zoom out', keys: ['-'], run: () => canvas?.zoom(1 / zoomStep) },
    { label: 'Fit the map', keys: ['0'], run: () => canvas?.fit() },
  ];
}
