import { useWindowEvent } from '@mantine/hooks';
import { type RefObject, useEffect } from 'react';
import type { ReplayCommands } from './commands';

const usesEveryKey = 'input:not([type=range]), textarea, select, [role=menu]';
const usesSpace = 'button:not([role=tab]), summary';

/**
 * The shortcuts work wherever the focus is, unless what has it needs the key for itself.
 * Of two players on a page, the one with the focus takes them, and otherwise the first.
 */
export function useReplayKeys(
  commands: ReplayCommands,
  player: RefObject<HTMLElement | null>,
): void {
  // Whatever opened the replay may still have the focus, and Space would press it again.
  useEffect(() => {
    if (!document.activeElement?.closest('[data-replay-player]')) player.current?.focus();
  }, [player]);

  useWindowEvent('keydown', (event) => {
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    const around = (selector: string) =>
      event.target instanceof Element ? event.target.closest(selector) : null;
    if (around(usesEveryKey) || (event.key === ' ' && around(usesSpace))) return;
    // Another player keeps its keys, and so does a dialog, unless this player is in it.
    if (around('[data-replay-player], [aria-modal=true]')?.contains(player.current) === false)
      return;

    const isShiftedArrow = event.shiftKey && event.key.startsWith('Arrow');
    const pressed = (isShiftedArrow ? 'shift+' : '') + event.key.toLowerCase();
    const command = Object.values(commands).find(({ keys }) => keys.includes(pressed));
    if (!command) return;
    event.preventDefault();
    command.run();
  });
}
