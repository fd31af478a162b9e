import { useWindowEvent } from '@mantine/hooks';
import type { RefObject } from 'react';
import { controlAround, keepsKey } from './focused-control';
import { findShortcut, type Shortcut } from './shortcut';

/** Whether Tab came after the last click. `:focus-visible` cannot tell, as any key turns it on. */
let isTabbing = true;
addEventListener('pointerdown', () => (isTabbing = false), { capture: true });
addEventListener('keydown', ({ key }) => (isTabbing ||= key === 'Tab'), { capture: true });

/** Whether the focused control needs this key, or the clipboard event that stands for it. */
export function isKeptByControl({ target }: Event, key: string, scope?: Element | null): boolean {
  if (!(target instanceof Element)) return false;
  const around = target.closest('[data-shortcut-scope]');
  if (scope && around && around !== scope) return true;
  return keepsKey(controlAround(target, scope), key, isTabbing);
}

/**
 * The shortcuts work wherever the focus is, unless the control that has it keeps the key.
 *
 * A part that can be in a dialog, or on a screen twice, passes its root as `scope`, and marks it
 * `data-shortcut-scope`. Of two, the one with the focus takes the keys, and otherwise the first.
 */
export function useShortcuts(
  shortcuts: readonly Shortcut[],
  scope?: RefObject<Element | null>,
): void {
  useWindowEvent('keydown', (event) => {
    const found = findShortcut(shortcuts, event);
    if (!found || event.defaultPrevented) return;
    const { shortcut, key } = found;
    if (isKeptByControl(event, key, scope?.current)) return;
    event.preventDefault();
    if (!(event.repeat && shortcut.ignoresRepeats)) shortcut.run(key);
  });
}
