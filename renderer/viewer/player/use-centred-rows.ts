import { range } from '@shared/collections';
import { useLayoutEffect, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { clamp } from '../boards/motion';

/** Rows kept beyond each edge while someone scrolls, so that no gap shows. A seek needs none. */
const scrollingOverscan = 2;

/**
 * The rows in view of a long list that keeps its current row in the middle, and scrolls freely in
 * between. A general virtualiser scrolls first and renders on hearing of it, which lays the list
 * out twice and a frame late. With rows of one height, a single render is enough.
 */
export function useCentredRows(count: number, rowHeight: number, current: number) {
  const scroller = useRef<HTMLDivElement>(null);
  const [height, setHeight] = useState(0);
  const [view, setView] = useState({ current, height, topRow: 0, keyShift: 0, overscan: 0 });
  const rowsInView = Math.ceil(height / rowHeight) + 1;
  const lowestTop = Math.max(0, count * rowHeight - height);
  const centredTop = clamp((current + 0.5) * rowHeight - height / 2, 0, lowestTop);

  if (view.current !== current || view.height !== height) {
    const topRow = Math.floor(Math.round(centredTop) / rowHeight);
    const leap = topRow - view.topRow;
    // After a long leap the old rows' elements take the new rows, which is cheaper than new ones.
    const keyShift = view.keyShift + (Math.abs(leap) > rowsInView / 2 ? leap : 0);
    setView({ current, height, topRow, keyShift, overscan: 0 });
  }

  useLayoutEffect(() => {
    scroller.current?.scrollTo({ top: Math.round(centredTop), behavior: 'instant' });
  }, [centredTop, current]);

  useLayoutEffect(() => {
    const element = scroller.current;
    if (!element) return undefined;
    const observer = new ResizeObserver(() => flushSync(() => setHeight(element.clientHeight)));
    observer.observe(element);
    return () => observer.disconnect();
  }, []);

  const onScroll = () => {
    const top = scroller.current?.scrollTop ?? 0;
    const topRow = Math.floor(top / rowHeight);
    const overscan = Math.abs(top - centredTop) < 1 ? view.overscan : scrollingOverscan;
    if (topRow === view.topRow && overscan === view.overscan) return;
    flushSync(() => setView((latest) => ({ ...latest, topRow, overscan })));
  };

  const first = Math.max(0, view.topRow - view.overscan);
  const end = Math.min(count, view.topRow + rowsInView + view.overscan);
  const rows = range(Math.max(0, end - first)).map((offset) => {
    const index = first + offset;
    return { index, key: index - view.keyShift, top: index * rowHeight };
  });
  return { scroller, onScroll, rows };
}
