import type { Bracket } from '@shared/tournament/bracket';
import type { Metrics } from '@shared/tournament/diagram/geometry';
import type { TableBox } from '@shared/tournament/diagram/layout';
import type { Seat } from '@shared/tournament/edits/edit';
import type { Plan } from '@shared/tournament/plan';
import { memo, useMemo } from 'react';
import classes from './Cards.module.css';
import { useDiagram } from './diagram-context';
import { Occupant } from './Occupant';
import { keyOf } from './use-arrow-keys';

interface TableCardProps {
  readonly bracket: Bracket;
  readonly box: TableBox;
  readonly metrics: Metrics;
  /** The part of the diagram that is in view. Rows outside it are not drawn. */
  readonly top: number;
  readonly bottom: number;
}

export const TableCard = memo(function TableCard({
  bracket,
  box,
  metrics,
  top,
  bottom,
}: TableCardProps) {
  const { plan, litEntrant, onEdit } = useDiagram();
  const { table, x, y, width, height, magnification } = box;
  const { rows, isDecided } = useMemo(() => bracket.table(table.id), [bracket, table.id]);
  const isEditable = onEdit !== undefined;
  const seats = useMemo(
    () => (isEditable ? firstSeats(plan, table.id) : undefined),
    [isEditable, plan, table.id],
  );
  const rowAt = (level: number) => Math.floor((level - y) / magnification / metrics.slotHeight);
  // A row at either end stays, so that the arrow keys always have somewhere to land.
  const first = Math.min(Math.max(rowAt(top) - 1, 0), Math.max(rows.length - 16, 0));
  const end = Math.max(rowAt(bottom), first + 16);

  return (
    <div
      className={classes.card}
      style={{
        left: x,
        top: y,
        width: width / magnification,
        height: height / magnification,
        scale: magnification,
      }}
      data-card={keyOf(box)}
      data-lit={(litEntrant !== undefined && table.entrants.includes(litEntrant)) || undefined}
    >
      <div className={classes.tableHeader} style={{ marginBottom: first * metrics.slotHeight }}>
        <span className={classes.title}>{table.name}</span>
        {['Won', 'Drawn', 'Lost'].map((heading) => (
          <abbr key={heading} className={classes.figure} title={heading}>
            {heading.charAt(0)}
          </abbr>
        ))}
        <span className={classes.points}>Pts</span>
      </div>
      {rows.slice(first, end).map((row, index) => {
        const place = first + index + 1;
        return (
          <div
            key={place}
            className={classes.row}
            data-outcome={isDecided ? (row.goesOn ? 'through' : 'out') : undefined}
            data-below-cut={place === table.advance + 1 || undefined}
          >
            <Occupant occupant={row.entrant} seat={seats?.get(row.entrant)} number={place} />
            <span className={classes.figure}>{row.won}</span>
            <span className={classes.figure}>{row.drawn}</span>
            <span className={classes.figure}>{row.lost}</span>
            <span className={classes.points} title={row.reason}>
              {row.points}
            </span>
          </div>
        );
      })}
    </div>
  );
});

/** Exchanging two entrants anywhere exchanges them everywhere, so any seat can stand for a row. */
function firstSeats({ ties }: Plan, table: string): Map<number, Seat> {
  const seats = new Map<number, Seat>();
  for (const tie of ties) {
    if (tie.table !== table) continue;
    for (const [slot, feed] of tie.slots.entries()) {
      if (feed.kind === 'entrant' && !seats.has(feed.entrant))
        seats.set(feed.entrant, { tie: tie.id, slot });
    }
  }
  return seats;
}
