import { itemAt } from '@shared/collections';
import { useVirtualizer } from '@tanstack/react-virtual';
import { useRef } from 'react';

/**
 * The part of a long list that is in view, and the pixels to leave before and after it.
 * Give each row `measure` as its ref, and its index as `data-index`.
 */
export function useVirtualRows<Item>(items: readonly Item[], usualHeight: number) {
  const scroller = useRef<HTMLDivElement>(null);
  // oxlint-disable-next-line react/incompatible-library -- only React Compiler minds, and it is off
  const virtualizer = useVirtualizer({
    count: items.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => usualHeight,
    overscan: 6,
  });
  const rows = virtualizer.getVirtualItems();
  return {
    scroller,
    visible: rows.map(({ index }) => ({ item: itemAt(items, index), index })),
    before: rows[0]?.start ?? 0,
    after: virtualizer.getTotalSize() - (rows.at(-1)?.end ?? 0),
    measure: virtualizer.measureElement,
  };
}
