import { itemAt } from '@shared/collections';
import { notesOn } from '@shared/records/hand-in';
import { useVirtualizer } from '@tanstack/react-virtual';
import { type Ref, useImperativeHandle, useRef, useState } from 'react';
import classes from './ImportPreview.module.css';
import { RegroupPanel } from './RegroupPanel';
import type { Fate, Row } from './rows';
import { SubmissionRow } from './SubmissionRow';

const headings = ['', 'Order', 'Name', 'Author', 'Language', 'Main file', 'Files', 'Becomes'];

export interface SubmissionListHandle {
  readonly scrollTo: (index: number) => void;
}

interface SubmissionListProps {
  readonly ref: Ref<SubmissionListHandle>;
  readonly rows: readonly Row[];
  readonly fates: readonly Fate[];
  readonly authors?: readonly string[];
}

export function SubmissionList({ ref, rows, fates, authors }: SubmissionListProps) {
  const scroller = useRef<HTMLDivElement>(null);
  const [openKey, setOpenKey] = useState<number | null>(null);
  // oxlint-disable-next-line react/incompatible-library -- The rows below are not memoised.
  const virtualizer = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller.current,
    getItemKey: (index) => rows[index]?.key ?? index,
    estimateSize: () => 45,
    overscan: 8,
  });
  useImperativeHandle(ref, () => ({
    scrollTo: (index) => virtualizer.scrollToIndex(index, { align: 'start' }),
  }));
  return (
    <div className={classes.table}>
      <div className={classes.columns} aria-hidden>
        {headings.map((heading) => (
          <span key={heading} className="eyebrow">
            {heading}
          </span>
        ))}
      </div>
      <div ref={scroller} className={classes.scroller}>
        <div className={classes.rows} style={{ height: virtualizer.getTotalSize() }}>
          {virtualizer.getVirtualItems().map(({ index, start }) => {
            const [row, fate] = [itemAt(rows, index), itemAt(fates, index)];
            const isOpen = row.key === openKey;
            return (
              <fieldset
                key={row.key}
                ref={virtualizer.measureElement}
                data-index={index}
                data-fate={fate.kind}
                aria-label={`Submission ${index + 1}`}
                className={classes.row}
                style={{ top: start }}
              >
                <SubmissionRow
                  row={row}
                  fate={fate}
                  authors={authors}
                  position={index}
                  isOpen={isOpen}
                  onToggle={() => setOpenKey(isOpen ? null : row.key)}
                />
                {fate.problem && <p className={classes.problem}>{fate.problem}</p>}
                {fate.note && <p className={classes.note}>{fate.note}</p>}
                {row.handIn &&
                  notesOn(row.handIn).map((note) => (
                    <p key={note} className={classes.note}>
                      {note}
                    </p>
                  ))}
                {isOpen && <RegroupPanel row={row} rows={rows} />}
              </fieldset>
            );
          })}
        </div>
      </div>
    </div>
  );
}
