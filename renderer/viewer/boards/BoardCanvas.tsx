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

  // The view outlives a change of feed, such as a pause, so that its camera keeps its place.
  const view = useRef<BoardView>(null);
  useEffect(() => {
    const own = canvas.current && new BoardView(canvas.current, board);
    view.current = own;
    return () => own?.dispose();
  }, [board]);
  useEffect(
    () => feed((picture) => view.current?.show({ ...picture, scheme, seating })),
    [board, feed, scheme, seating],
  );

  // Containment keeps the bitmap's size from feeding back into the layout.
  return <CanvasImage ref={canvas} label={label} style={{ contain: 'size' }} />;
}
