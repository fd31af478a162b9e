import { useEffect, useRef } from 'react';
import type { Board } from './board';
import { BoardView, type Picture } from './board-view';
import { useScheme } from './use-scheme';

/** Shows a first picture at once and later ones as they come. Returns how to stop. */
export type PictureFeed = (show: (picture: Omit<Picture, 'scheme'>) => void) => (() => void) | void;

interface Props {
  board: Board;
  /** Pictures bypass React, which need not render sixty times a second. Keep it stable. */
  feed: PictureFeed;
  label: string;
}

/** A canvas that fills its parent. */
export function BoardCanvas({ board, feed, label }: Props) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const scheme = useScheme();

  useEffect(() => {
    if (!canvas.current) return undefined;
    const view = new BoardView(canvas.current, board);
    const stop = feed((picture) => view.show({ ...picture, scheme }));
    return () => {
      stop?.();
      view.dispose();
    };
  }, [board, feed, scheme]);

  return (
    <canvas
      ref={canvas}
      // oxlint-disable-next-line jsx-a11y/prefer-tag-over-role -- an img cannot be painted on
      role="img"
      aria-label={label}
      // Containment keeps the bitmap's size from feeding back into the layout.
      style={{ display: 'block', width: '100%', height: '100%', contain: 'size' }}
    />
  );
}
