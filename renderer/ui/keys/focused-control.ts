/** The first that fits is the kind of control that has the focus. */
const selectors = [
  ['pop-up', '[role=dialog]:not([data-shortcut-list]), [role=menu], [role=listbox]'],
  ['text without undo', '[data-shares-undo]'],
  ['text', ':is(input, textarea, [contenteditable]):read-write'],
  ['radio', '[type=radio]'],
  ['button', 'button:not([role=tab]), summary, [type=checkbox]'],
  ['list', 'select, input:not([type=range]), textarea'],
] as const;

export type Control = (typeof selectors)[number][0];

/** A dialog that holds `scope` is no obstacle to the shortcuts of that scope. */
export function controlAround(target: Element, scope?: Element | null): Control | null {
  const found = selectors.find(([, selector]) => {
    const control = target.closest(selector);
    return control && !(scope && control.contains(scope));
  });
  return found?.[0] ?? null;
}

/**
 * The one rule for when a control keeps a key from the shortcuts. A button keeps its keys only for
 * someone who is moving about with Tab. A click leaves the focus on a button too, but whoever
 * clicked does not mean their next Space to press it again.
 */
export function keepsKey(control: Control | null, key: string, isTabbing: boolean): boolean {
  const isPlain = !key.startsWith('Ctrl+');
  const editsText = isPlain || /^Ctrl\+[ACVX]$/.test(key);
  const presses = key === 'Space' || key === 'Enter';
  switch (control) {
    case 'pop-up':
      return true;
    case 'text':
      return editsText || /^Ctrl\+(Shift\+)?[YZ]$/.test(key);
    case 'text without undo':
      return editsText;
    case 'list':
      return isPlain;
    case 'radio':
      return isTabbing && (presses || /[←→↑↓]$/.test(key));
    case 'button':
      return isTabbing && presses;
    case null:
      return false;
  }
}
