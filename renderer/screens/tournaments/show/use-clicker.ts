import type { ShowCommand } from '@shared/ipc/show';
import type { Shortcut } from '@renderer/ui/keys/shortcut';
import { useShortcuts } from '@renderer/ui/keys/use-shortcuts';

/** Clickers are keyboards that send the keys of a slide show. */
export const clickerKeys: readonly (Omit<Shortcut, 'run'> & { readonly command: ShowCommand })[] = [
  { command: 'next', label: 'Next', keys: ['PgDn', '→', 'Space'], spareKeys: ['↓', 'Enter'] },
  { command: 'previous', label: 'Back', keys: ['PgUp', '←'], spareKeys: ['↑', 'Backspace'] },
  { command: 'toggle-blank', label: 'Blank', keys: ['B', '.'] },
  { command: 'toggle-pause', label: 'Pause', keys: ['P'] },
  { command: 'toggle-autoplay', label: 'Autoplay', keys: ['A'] },
  { command: 'present', label: 'Open the projector', keys: ['F5'] },
  { command: 'close', label: 'Close the projector', keys: ['Esc'] },
];

export function useClicker(onCommand: (command: ShowCommand) => void): void {
  useShortcuts(
    clickerKeys.map(({ command, ...shortcut }) => ({
      ...shortcut,
      // A key that is held down would race through the results.
      ignoresRepeats: true,
      run: () => onCommand(command),
    })),
  );
}
