import { notifications } from '@mantine/notifications';
import { type FoundMap, readMapText } from '@shared/games/game-tools';
import { InputError } from '@shared/input-error';
import {
  pasted,
  selectedPiece,
  type Turn,
  turned,
  withoutSelected,
} from '@shared/maps/editing/selection';
import { fitsSymmetry, symmetries } from '@shared/maps/editing/symmetry';
import { type Grid, gridSize, gridToText } from '@shared/maps/grid';
import type { Editor } from './editor';

/** A part of a map is no map to its game's reader, so what was copied here is remembered. */
let copied: { readonly piece: Grid; readonly palette: unknown } | undefined;

/** Gives the text for the clipboard: the selection, or else the whole map. */
export function copy(editor: Editor): string {
  const { drawing } = editor;
  const piece = selectedPiece(drawing);
  copied = drawing.selection ? { piece, palette: editor.format.palette } : undefined;
  return gridToText(piece);
}

/** What was copied here floats at the cursor. Any other text is read as a whole map. */
export function paste(editor: Editor, text: string): void {
  const piece = copied?.palette === editor.format.palette ? copied.piece : undefined;
  if (piece && gridToText(piece) === text.replaceAll('\r', '')) {
    editor.edit(({ grid }, easel) => pasted(grid, piece, editor.state.cursor, easel));
    editor.chooseTool('select');
    return;
  }
  try {
    const found = readMapText(editor.game, text);
    if (found.note) takeMap(editor, found, 'Pasted a map');
    else editor.replace(found.grid);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    notifications.show({ color: 'red', title: 'Could not paste the map', message: error.message });
  }
}

/** Replaces the drawing with a map from elsewhere, and says so. */
export function takeMap(editor: Editor, { grid, note }: FoundMap, title: string): void {
  editor.replace(grid);
  notifications.show({ title, message: note ?? 'Undo brings back the drawing that was here.' });
}

export function deleteSelected(editor: Editor): void {
  editor.edit(withoutSelected);
}

export function selectAll(editor: Editor): void {
  editor.edit(({ grid }) => ({ grid, selection: { area: { x: 0, y: 0, ...gridSize(grid) } } }));
  editor.chooseTool('select');
}

export function turn(editor: Editor, how: Turn): void {
  editor.edit((drawing, easel) => turned(drawing, how, easel));
}

export function nextSymmetry(editor: Editor): void {
  const size = gridSize(editor.drawing.grid);
  const offered = symmetries.filter((symmetry) => fitsSymmetry(size, symmetry));
  editor.set({ symmetry: offered[offered.indexOf(editor.state.symmetry) + 1] ?? 'none' });
}
