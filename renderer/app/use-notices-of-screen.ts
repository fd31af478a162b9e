import { notifications, notificationsStore } from '@mantine/notifications';
import { useEffect, useRef } from 'react';
import type { Route } from '@renderer/navigation/routes';

/**
 * A notice leaves with its screen. One that came after the user's last action has not been read
 * yet, as when a file fails to open and the next one opens, so it stays for the next screen.
 */
export function useNoticesOfScreen(route: Route): void {
  const seen = useRef<readonly string[]>([]);

  useEffect(() => {
    const markSeen = () => {
      const shown = notificationsStore.getState().notifications;
      // One that cannot be closed reports on running work, and goes when the work ends.
      const closable = shown.filter(({ withCloseButton }) => withCloseButton !== false);
      seen.current = closable.flatMap(({ id }) => id ?? []);
    };
    const listening = new AbortController();
    for (const action of ['pointerdown', 'keydown']) {
      addEventListener(action, markSeen, { capture: true, signal: listening.signal });
    }
    const unsubscribe = window.ringside.subscribe(({ type }) => type === 'menu' && markSeen());
    return () => {
      listening.abort();
      unsubscribe();
    };
  }, []);

  const screen = nameOf(route);
  useEffect(
    () => () => {
      for (const id of seen.current) notifications.hide(id);
      seen.current = [];
    },
    // oxlint-disable-next-line react/exhaustive-effect-dependencies -- it runs on leaving a screen
    [screen],
  );
}

/** Choosing a tie or a tab changes the route, and not the screen. */
function nameOf(route: Route): string {
  if ('id' in route) return `${route.screen} ${route.id}`;
  if ('matchId' in route) return `${route.screen} ${route.matchId}`;
  return 'key' in route ? route.key : route.screen;
}
