import type { Point } from '@shared/tournament/diagram/geometry';
import type { PointerEvent as ReactPointerEvent } from 'react';

/** Less than this is a click with an unsteady hand. */
const thresholdPixels = 5;

interface DragListener {
  readonly onStart?: () => void;
  readonly onMove: (point: Point) => void;
  /** Null when Escape or the system called it off. */
  readonly onEnd?: (point: Point | null) => void;
}

/**
 * Follows a press that turns into a drag. It listens on the window, because the card where it
 * began is unmounted once that scrolls out of view.
 */
export function followDrag(start: ReactPointerEvent, listener: DragListener): void {
  if (start.button !== 0) return;
  const controller = new AbortController();
  const options = { signal: controller.signal, capture: true };
  let phase: 'pressed' | 'dragging' | 'ended' = 'pressed';

  const end = (point: Point | null) => {
    if (phase !== 'dragging') return;
    phase = 'ended';
    listener.onEnd?.(point);
  };
  const move = ({ x, y }: PointerEvent) => {
    const distance = Math.hypot(x - start.clientX, y - start.clientY);
    if (phase === 'pressed' && distance >= thresholdPixels) {
      phase = 'dragging';
      listener.onStart?.();
    }
    if (phase === 'dragging') listener.onMove({ x, y });
  };
  const release = ({ type, x, y }: PointerEvent) => {
    end(type === 'pointerup' ? { x, y } : null);
    controller.abort();
    if (phase === 'ended') swallowClick();
  };
  window.addEventListener('pointermove', move, options);
  window.addEventListener('pointerup', release, options);
  window.addEventListener('pointercancel', release, options);
  window.addEventListener('keydown', ({ key }) => key === 'Escape' && end(null), options);
}

/** The browser may follow the release with a click, which was not meant as one. */
function swallowClick(): void {
  const swallow = (event: Event) => event.stopPropagation();
  const stop = () => window.removeEventListener('click', swallow, true);
  window.addEventListener('click', swallow, true);
  window.addEventListener('pointerdown', stop, { capture: true, once: true });
  window.addEventListener('keydown', stop, { capture: true, once: true });
  setTimeout(stop);
}
