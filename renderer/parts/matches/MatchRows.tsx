import { itemAt } from '@shared/collections';
import type { MatchRecord } from '@shared/records/matches';
import { useVirtualizer } from '@tanstack/react-virtual';
import { useEffect, useRef } from 'react';
import classes from './MatchList.module.css';
import { MatchRow } from './MatchRow';

const rowHeight = 68;

interface MatchRowsProps {
  readonly matches: readonly MatchRecord[];
  /** Null when there is nothing more to ask for now. */
  readonly loadMore: (() => unknown) | null;
}

export function MatchRows({ matches, loadMore }: MatchRowsProps) {
  const scroller = useRef<HTMLDivElement>(null);
  // oxlint-disable-next-line react/incompatible-library -- only React Compiler minds, and it is off
  const virtualizer = useVirtualizer({
    count: matches.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => rowHeight,
    overscan: 3,
  });
  const rows = virtualizer.getVirtualItems();
  const isAtEnd = rows.at(-1)?.index === matches.length - 1;
  useEffect(() => {
    if (isAtEnd) loadMore?.();
  }, [isAtEnd, loadMore]);

  return (
    <div ref={scroller} className={`panel ${classes.scroller}`}>
      <ul
        className={classes.list}
        style={{ height: virtualizer.getTotalSize() }}
        aria-label="Matches"
      >
        {rows.map(({ index, start }) => {
          const match = itemAt(matches, index);
          return (
            <li key={match.id} style={{ top: start, height: rowHeight }}>
              <MatchRow match={match} />
            </li>
          );
        })}
      </ul>
    </div>
  );
}
