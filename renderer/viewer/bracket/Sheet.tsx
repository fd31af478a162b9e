import type { Bracket } from '@shared/tournament/bracket';
import type { EntrantPath } from '@shared/tournament/diagram/entrant-path';
import { compactMetrics, denseMetrics, overlaps } from '@shared/tournament/diagram/geometry';
import type { BracketLayout, TableBox } from '@shared/tournament/diagram/layout';
import { type CSSProperties, type Ref, useMemo } from 'react';
import classes from './Bracket.module.css';
import { Lines } from './Lines';
import { Overview } from './Overview';
import { RoundHeader } from './RoundHeader';
import { TableCard } from './TableCard';
import { TieCard } from './TieCard';
import { type Card, keyOf } from './use-arrow-keys';
import type { useViewport } from './use-viewport';

/** Further out than this, more than a few cards are not worth drawing in full. */
const far = { scale: 0.45, cards: 80, tableScale: 0.35 };

interface SheetProps {
  readonly ref: Ref<HTMLDivElement>;
  readonly bracket: Bracket;
  readonly layout: BracketLayout;
  readonly view: Omit<ReturnType<typeof useViewport>, 'scroller' | 'sheet' | 'layout'>;
  readonly litPath: EntrantPath | undefined;
  readonly focusedKey: string | undefined;
}

/** As large as the whole diagram, but holding only what is in view. */
export function Sheet({ ref, bracket, layout, view, litPath, focusedKey }: SheetProps) {
  const { scale, visible } = view;
  const { x, y, width, height } = visible;
  const { boxes, tables, columns } = useMemo(() => {
    const area = { x, y, width, height };
    const isShown = (card: Card) =>
      overlaps(card, area) || (focusedKey !== undefined && keyOf(card) === focusedKey);
    return {
      boxes: layout.boxes.filter(isShown),
      tables: layout.tables.filter(isShown),
      columns: layout.columns.filter(isShown),
    };
  }, [layout, focusedKey, x, y, width, height]);
  const isFar = scale < far.scale && boxes.length > far.cards;
  const { metrics } = layout;
  const isDrawn = ({ magnification }: TableBox) =>
    !isFar || scale * magnification >= far.tableScale;

  return (
    <div
      role="presentation"
      className={classes.surface}
      data-far={isFar || undefined}
      onPointerDown={view.startPan}
      onClick={({ target, nativeEvent }) => {
        if (isFar && !(target as Element).closest('button')) view.closeIn(nativeEvent);
      }}
    >
      <div
        ref={ref}
        className={classes.sheet}
        style={{
          width: Math.floor(layout.width * scale),
          height: Math.floor(layout.height * scale),
        }}
      >
        <svg className={classes.lines} aria-hidden>
          <g transform={`scale(${scale})`}>
            <Lines connectors={layout.connectors} {...{ bracket, visible, litPath }} />
            {isFar && (
              <Overview
                {...{ bracket, boxes, litPath }}
                tables={tables.filter((box) => !isDrawn(box))}
              />
            )}
          </g>
        </svg>
        <div
          className={classes.cards}
          style={
            {
              scale,
              '--header': `${metrics.tieHeaderHeight}px`,
              '--row': `${metrics.slotHeight}px`,
            } as CSSProperties
          }
          data-compact={metrics === compactMetrics || metrics === denseMetrics || undefined}
          data-dense={metrics === denseMetrics || undefined}
        >
          {!isFar && columns.map((column) => <RoundHeader key={column.round.id} column={column} />)}
          {tables.filter(isDrawn).map((box) => (
            <TableCard
              key={box.table.id}
              {...{ bracket, box, metrics }}
              top={y}
              bottom={y + height}
            />
          ))}
          {!isFar &&
            boxes.map((box) => (
              <TieCard key={box.tie.id} box={box} state={bracket.tie(box.tie.id)} />
            ))}
        </div>
      </div>
    </div>
  );
}
