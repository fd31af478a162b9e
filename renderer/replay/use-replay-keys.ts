import { useWindowEvent } from '@mantine/hooks';
import type { RefObject } from 'react';
import type { ReplayCommands } from './commands';

const usesEveryKey = 'input:not([type=range]), textarea, select, [role=menu], [aria-modal=true]';
const usesSpace = 'button:not([role=tab]), summary';

/**
 * The shortcuts work wherever the focus is, unless what has it needs the key for itself.
 * Of two players on a page, the one with the focus takes them, and otherwise the first.
 */
export function useReplayKeys(commands: ReplayCommands, player: RefObject<Element | null>): void {
  useWindowEvent('keydown', (event) => {
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    const isWithin = (selector: string) =>
      event.target instanceof Element && event.target.closest(selector) !== null;
    if (isWithin(usesEveryKey) || (event.key === ' ' && isWithin(usesSpace))) return;
    if (isWithin('[data-replay-player]') && !player.current?.contains(document.activeElement))
      return;

    const isShiftedArrow = event.shiftKey && event.key.startsWith('Arrow');
    const pressed = (isShiftedArrow ? 'shift+' : '') + event.key.toLowerCase();
    const command = Object.values(commands).find(({ keys }) => keys.includes(pressed));
    if (!command) return;
    event.preventDefault();
    command.run();
  });
}
