import { useMantineColorScheme } from '@mantine/core';
import { useEffect } from 'react';
import { call } from '@renderer/api/bridge';

/**
 * Gives the theme to what the system draws: the menu bar, dialogs, and the window behind the page,
 * so that opening and resizing never flash.
 */
export function useWindowTheme(): void {
  const { colorScheme } = useMantineColorScheme();
  useEffect(() => {
    const theme = colorScheme === 'auto' ? 'system' : colorScheme;
    const report = () =>
      void call('setBackdrop', { colour: getComputedStyle(document.body).backgroundColor, theme });
    const observer = new MutationObserver(report);
    observer.observe(document.documentElement, { attributeFilter: ['data-mantine-color-scheme'] });
    report();
    return () => observer.disconnect();
  }, [colorScheme]);
}
