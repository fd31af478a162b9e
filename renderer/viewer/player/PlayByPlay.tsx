import { itemAt } from '@shared/collections';
import type { GameEvent } from '@shared/games/rules';
import { IconAlertTriangleFilled, IconDiamondsFilled } from '@tabler/icons-react';
import { type KeyboardEvent, memo } from 'react';
import { SeatBadge } from '../boards/SeatBadge';
import type { Contender } from './contenders';
import classes from './Lists.module.css';
import type { ReplayView } from './replay-view';
import { latestAt } from './timeline';
import { useCentredRows } from './use-centred-rows';
import { useCursor } from './use-playback-clock';

/** Room for two lines. One height for every row keeps a list of any length quick. */
const rowHeight = 38;

export function PlayByPlay({ clock, contenders }: Pick<ReplayView, 'clock' | 'contenders'>) {
  const { playback } = clock;
  const { events, game } = playback;
  const { frame } = useCursor(clock);
  const current = latestAt(events, frame);
  const { scroller, onScroll, rows } = useCentredRows(events.length, rowHeight, current);

  const stepThrough = (press: KeyboardEvent) => {
    if (press.key !== 'ArrowUp' && press.key !== 'ArrowDown') return;
    press.preventDefault();
    const event = events[press.key === 'ArrowUp' ? latestAt(events, frame - 1) : current + 1];
    if (event) clock.actOut(event.frame);
  };

  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- it holds the focus
    <section
      ref={scroller}
      className={classes.scroller}
      aria-label="Events"
      // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- its rows come and go
      tabIndex={0}
      onKeyDown={stepThrough}
      onScroll={onScroll}
    >
      <div style={{ position: 'relative', height: events.length * rowHeight }}>
        {rows.map(({ index, key, top }) => {
          const event = itemAt(events, index);
          const turn = playback.turnAt(event.frame);
          const opensTurn =
            index === 0 || turn !== playback.turnAt(itemAt(events, index - 1).frame);
          return (
            <button
              key={key}
              type="button"
              tabIndex={-1}
              className={classes.event}
              style={{ top, height: rowHeight }}
              aria-current={event.frame === events[current]?.frame}
              data-weight={event.weight}
              data-is-ahead={index > current}
              data-opens-turn={opensTurn}
              onMouseDown={(press) => press.preventDefault()}
              onClick={() => {
                scroller.current?.focus();
                clock.actOut(event.frame);
              }}
            >
              <span className={classes.turn} title={`${game.vocabulary.turn} ${turn}`}>
                {turn}
              </span>
              <EventLine event={event} contenders={contenders} />
            </button>
          );
        })}
      </div>
    </section>
  );
}

interface EventLineProps {
  readonly event: GameEvent;
  readonly contenders: readonly Contender[];
}

const EventLine = memo(function EventLine({ event, contenders }: EventLineProps) {
  // Splitting leaves the seats at the odd places, so a long name can be cut and the verb kept.
  const parts = event.text.split(/\{(\d)\}/);
  return (
    <>
      {event.seat !== null && <SeatBadge seat={event.seat} size={16} />}
      <span className={classes.sentence}>
        {parts.map((part, index) =>
          index % 2 === 0 ? (
            part
          ) : (
            <bdi key={index}>{contenders[Number(part)]?.name ?? `{${part}}`}</bdi>
          ),
        )}
      </span>
      {event.weight === 'highlight' && <IconDiamondsFilled size={14} color="var(--live)" />}
      {event.weight === 'warning' && <IconAlertTriangleFilled size={14} color="var(--accent)" />}
    </>
  );
});
