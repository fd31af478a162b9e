import { useWindowEvent } from '@mantine/hooks';
import { isKeptByControl } from '@renderer/ui/keys/use-shortcuts';
import { copy, deleteSelected, paste } from './commands';
import type { Editor } from './editor';

/** Copies, cuts and pastes the map wherever the focus is, unless text is being typed. */
export function useClipboard(editor: Editor): void {
  const copyOut = (event: ClipboardEvent) => {
    if (isKeptByControl(event, 'Ctrl+C') || getSelection()?.toString()) return;
    event.preventDefault();
    event.clipboardData?.setData('text/plain', copy(editor));
    if (event.type === 'cut') deleteSelected(editor);
  };
  useWindowEvent('copy', copyOut);
  useWindowEvent('cut', copyOut);
  useWindowEvent('paste', (event: ClipboardEvent) => {
    if (isKeptByControl(event, 'Ctrl+V')) return;
    event.preventDefault();
    paste(editor, event.clipboardData?.getData('text/plain') ?? '');
  });
}
