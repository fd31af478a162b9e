/** A line in a list of shortcuts. */
export interface KeyHelp {
  readonly label: string;
  /** Written as they are shown, such as "B", "Space", "Shift+←" or "Ctrl+Shift+Z". */
  readonly keys: readonly string[];
}

export interface Shortcut extends KeyHelp {
  /** These work too, but are not listed. */
  readonly spareKeys?: readonly string[];
  /** Whether a key that is held down runs it only once. */
  readonly ignoresRepeats?: boolean;
  readonly run: (key: string) => void;
}

type Press = Pick<KeyboardEvent, 'key' | 'code' | 'altKey' | 'ctrlKey' | 'metaKey' | 'shiftKey'>;

const shortNames: Partial<Record<string, string>> = {
  ' ': 'Space',
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
  PageUp: 'PgUp',
  PageDown: 'PgDn',
  Escape: 'Esc',
};

function nameOf({ key, code }: Press): string {
  if (/^[a-z]$/i.test(key)) return key.toUpperCase();
  // A letter of another script stands for the Latin one on the same key.
  return /^\p{L}$/u.test(key) ? code.replace('Key', '') : (shortNames[key] ?? key);
}

/** The shortcut that a press asks for, and by which of its keys. Cmd counts as Ctrl. */
export function findShortcut(shortcuts: readonly Shortcut[], press: Press) {
  if (press.altKey) return null;
  const name = nameOf(press);
  const shifted = press.shiftKey ? `Shift+${name}` : name;
  // Some keyboards need Shift for a digit or a sign, so the bare key is tried as well.
  const readings = press.ctrlKey || press.metaKey ? [`Ctrl+${shifted}`] : [shifted, name];
  for (const key of readings) {
    const shortcut = shortcuts.find(
      ({ keys, spareKeys }) => keys.includes(key) || spareKeys?.includes(key),
    );
    if (shortcut) return { shortcut, key };
  }
  return null;
}

export function undoShortcuts(undo: () => void, redo: () => void): Shortcut[] {
  return [
    { label: 'Undo', keys: ['Ctrl+Z'], run: undo },
    { label: 'Redo', keys: ['Ctrl+Y'], spareKeys: ['Ctrl+Shift+Z'], run: redo },
  ];
}
