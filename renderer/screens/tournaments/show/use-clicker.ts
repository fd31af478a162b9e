import { useWindowEvent } from '@mantine/hooks';
import type { ShowCommand } from '@shared/ipc/show';

/** Clickers are keyboards that send the keys of a slide show. */
const commands: Readonly<Record<string, ShowCommand>> = {
  pagedown: 'next',
  arrowright: 'next',
  arrowdown: 'next',
  ' ': 'next',
  enter: 'next',
  pageup: 'previous',
  arrowleft: 'previous',
  arrowup: 'previous',
  backspace: 'previous',
  b: 'toggle-blank',
  '.': 'toggle-blank',
  p: 'toggle-pause',
  a: 'toggle-autoplay',
  f5: 'present',
  escape: 'close',
};

export function useClicker(onCommand: (command: ShowCommand) => void): void {
  useWindowEvent('keydown', (event) => {
    const command = commands[event.key.toLowerCase()];
    if (!command || event.ctrlKey || event.metaKey || event.altKey || belongsToControl(event))
      return;
    event.preventDefault();
    // A key that is held down would race through the results.
    if (!event.repeat) onCommand(command);
  });
}

function belongsToControl({ target, key }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  if (target.closest('[role=dialog]')) return true;
  if (key.startsWith('Arrow')) return target.matches('[type=radio]');
  return (key === ' ' || key === 'Enter') && target.matches('button, input');
}
