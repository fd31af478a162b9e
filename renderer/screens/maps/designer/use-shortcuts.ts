import { useWindowEvent } from '@mantine/hooks';
import type { CanvasView } from './canvas-view';
import { copy, deleteSelected, nextSymmetry, paste, selectAll, turn } from './commands';
import type { Editor } from './editor';
import { toolIds, tools } from './tools';

export const zoomStep = 1.4;

type Bindings = Partial<Record<string, () => void>>;

function isIn({ target }: Event, selector: string): boolean {
  return target instanceof Element && target.closest(selector) !== null;
}

const popUps = '[role=dialog], [role=menu], [role=listbox]';
const fields = 'input:not([type=radio], [type=checkbox]), textarea';
const isTyping = (event: Event) => isIn(event, `${popUps}, ${fields}, [contenteditable]`);

/** Such as "mod+shift+z". */
function chordOf({ key, code, ctrlKey, metaKey, shiftKey }: KeyboardEvent): string {
  const isLetter = /^\p{L}$/u.test(key);
  // A letter of another script stands for the Latin one on the same key.
  const name = isLetter && !/[a-z]/i.test(key) ? code.replace('Key', '') : key;
  // Some keyboards need Shift for a digit or a sign, so it counts only with a letter.
  const shift = shiftKey && isLetter ? 'shift+' : '';
  return `${ctrlKey || metaKey ? 'mod+' : ''}${shift}${name.toLowerCase()}`;
}

/** The designer's keys and clipboard, wherever the focus is, unless text is being typed. */
export function useShortcuts(editor: Editor, canvas: CanvasView | null, save: () => void): void {
  const plain: Bindings = {
    ...Object.fromEntries(
      toolIds.map((id) => [tools[id].key.toLowerCase(), () => editor.chooseTool(id)]),
    ),
    ...Object.fromEntries(
      editor.format.palette.tiles.map(({ character }, index) => [
        index + 1,
        () => editor.chooseTile(character),
      ]),
    ),
    s: () => nextSymmetry(editor),
    x: () => turn(editor, 'flipAcross'),
    y: () => turn(editor, 'flipDown'),
    z: () => turn(editor, 'clockwise'),
    'shift+z': () => turn(editor, 'anticlockwise'),
    delete: () => deleteSelected(editor),
    backspace: () => deleteSelected(editor),
    escape: () => editor.cancel(),
    '+': () => canvas?.zoom(zoomStep),
    '=': () => canvas?.zoom(zoomStep),
    '-': () => canvas?.zoom(1 / zoomStep),
    '0': () => canvas?.fit(),
    'mod+a': () => selectAll(editor),
  };
  // The text pane shares the map's history. Other fields keep their own.
  const history: Bindings = {
    'mod+z': () => editor.undo(),
    'mod+shift+z': () => editor.redo(),
    'mod+y': () => editor.redo(),
  };

  useWindowEvent('keydown', (event) => {
    if (event.altKey || isIn(event, popUps)) return;
    const bindings: Bindings = {
      'mod+s': save,
      ...(isIn(event, fields) ? {} : history),
      ...(isTyping(event) ? {} : plain),
    };
    const command = bindings[chordOf(event)];
    if (!command) return;
    event.preventDefault();
    command();
  });

  const copyOut = (event: ClipboardEvent) => {
    if (isTyping(event) || getSelection()?.toString()) return;
    event.preventDefault();
    event.clipboardData?.setData('text/plain', copy(editor));
    if (event.type === 'cut') deleteSelected(editor);
  };
  useWindowEvent('copy', copyOut);
  useWindowEvent('cut', copyOut);
  useWindowEvent('paste', (event: ClipboardEvent) => {
    if (isTyping(event)) return;
    event.preventDefault();
    paste(editor, event.clipboardData?.getData('text/plain') ?? '');
  });
}
