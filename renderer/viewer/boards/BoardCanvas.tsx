import { use, useEffect, useRef } from 'react';
import type { Board } from './board';
import { BoardView, type Picture } from './board-view';
import { CanvasImage } from './CanvasImage';
import { Seating } from './seating';
import { useScheme } from './use-scheme';

/** Shows a first picture at once and later ones as they come. Returns how to stop. */
export type PictureFeed = (
  show: (picture: Omit<Picture, 'scheme' | 'seating'>) => void,
) => (() => void) | void;

interface BoardCanvasProps {
  readonly board: Board;
  /** Pictures bypass React, which need not render sixty times a second. Keep it stable. */
  readonly feed: PictureFeed;
  readonly label: string;
}

/** A board that fills its parent. */
export function BoardCanvas({ board, feed, label }: BoardCanvasProps) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const scheme = useScheme();
  const seating = use(Seating);

  useEffect(() => {
    if (!canvas.current) return undefined;
    const view = new BoardView(canvas.current, board);
    const stop = feed((picture) => view.show({ ...picture, scheme, seating }));
    return () => {
      stop?.();
      view.dispose();
    };
  }, [board, feed, scheme, seating]);

  // Containment keeps the bitmap's size from feeding back into the layout.
  return <CanvasImage ref={canvas} label={label} style={{ contain: 'size' }} />;
}
