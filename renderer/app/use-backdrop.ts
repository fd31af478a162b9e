import { useEffect } from 'react';
import { call } from '@renderer/api/bridge';

/** Keeps the window behind the page the page's colour, so that opening and resizing never flash. */
export function useBackdrop(): void {
  useEffect(() => {
    const report = () =>
      void call('setBackdrop', { colour: getComputedStyle(document.body).backgroundColor });
    const theme = new MutationObserver(report);
    theme.observe(document.documentElement, { attributeFilter: ['data-mantine-color-scheme'] });
    report();
    return () => theme.disconnect();
  }, []);
}
