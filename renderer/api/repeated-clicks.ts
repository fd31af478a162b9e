import type { Mutation } from '@tanstack/react-query';
import { queryClient } from '@renderer/ui/query-client';

interface Press {
  readonly button: Element | null;
  readonly label: string | undefined;
  /** What it set going. */
  readonly actions: Pick<Mutation, 'state'>[];
}

/**
 * Makes every button that sets an action going count once. Showing it as busy is not enough: that
 * takes a render, and by the second click another button may stand in its place. Buttons that only
 * change the view, such as zoom, can still be clicked as fast as one likes.
 */
export function ignoreRepeatedClicks(): void {
  let latest: Press | null = null;
  let beingHandled: Press | null = null;

  queryClient.getMutationCache().subscribe((event) => {
    if (event.type === 'added') beingHandled?.actions.push(event.mutation);
  });

  const onClick = (event: MouseEvent) => {
    const button = event.target instanceof Element ? event.target.closest('button') : null;
    const press = { button, label: button?.textContent, actions: [] };
    if (latest && repeats(latest, press, event.detail)) {
      event.preventDefault();
      event.stopPropagation();
      return;
    }
    latest = beingHandled = button && press;
    setTimeout(() => {
      if (beingHandled === press) beingHandled = null;
    });
  };
  window.addEventListener('click', onClick, { capture: true });
}

/** The rest of a double click wherever it lands, or the same button while its action is under way. */
function repeats({ button, label, actions }: Press, next: Press, clickCount: number): boolean {
  if (clickCount > 1) return actions.length > 0;
  const isUnderWay = actions.some(({ state }) => state.status === 'pending');
  return isUnderWay && next.button === button && next.label === label;
}
