import { itemAt } from '@shared/collections';
import { type PointerEvent, useMemo } from 'react';
import { SeatBadge } from '../boards/SeatBadge';
import { type Sample, samplesOf } from './chart-samples';
import classes from './Chart.module.css';
import type { ReplayView } from './replay-view';
import { useChoice } from './use-lens';
import { useCursor } from './use-playback-clock';

/** One gauge over the whole match, on the scrubber's own scale. Dragging on it seeks. */
export function Chart({ clock, lens, board, contenders }: ReplayView) {
  const { playback } = clock;
  const { frame, settledState } = useCursor(clock);
  const gauge = useChoice(lens, 'gauge');
  const samples = useMemo(() => samplesOf(playback, board), [playback, board]);
  const { lines, low, high } = useMemo(() => plot(samples, gauge), [samples, gauge]);
  const lastFrame = Math.max(1, playback.lastFrame);
  const readings = contenders.map(({ seat }) => itemAt(board.gauges(settledState, seat), gauge));
  const said = contenders.map(({ name, seat }) => `${name} ${itemAt(readings, seat).value}`);

  const scrub = ({ buttons, clientX, currentTarget, pointerId }: PointerEvent) => {
    if (buttons !== 1) return;
    currentTarget.setPointerCapture(pointerId);
    const { left, width } = currentTarget.getBoundingClientRect();
    clock.seek(Math.round(((clientX - left) / width) * lastFrame));
  };

  return (
    <div
      // oxlint-disable-next-line jsx-a11y/prefer-tag-over-role -- it is drawn, not loaded
      role="img"
      aria-label={`${itemAt(readings, 0).label} over the match. Now: ${said.join(', ')}`}
      className={classes.chart}
      onPointerDown={scrub}
      onPointerMove={scrub}
    >
      <span className={classes.ceiling}>{high}</span>
      <svg viewBox={`0 ${-high} ${lastFrame} ${high - low}`} preserveAspectRatio="none">
        {lines.map((points, seat) => (
          <polyline key={seat} points={points} stroke={itemAt(contenders, seat).style.color} />
        ))}
      </svg>
      <div className={classes.cursor} style={{ left: `${(100 * frame) / lastFrame}%` }}>
        {readings.map(({ value }, seat) => (
          <span
            key={seat}
            style={{
              bottom: `${100 * Math.min(1, (value - low) / (high - low))}%`,
              // Side by side, so that equal figures do not hide each other, and inside the chart.
              left: 11 * (seat - ((readings.length - 1) * frame) / lastFrame),
            }}
          >
            <SeatBadge seat={seat} size={12} />
          </span>
        ))}
      </div>
    </div>
  );
}

export function ChartChooser({ clock, lens, board }: ReplayView) {
  const chosen = useChoice(lens, 'gauge');
  const gauges = useMemo(() => board.gauges(clock.playback.stateAt(0), 0), [clock, board]);
  return (
    <fieldset className={classes.chooser} aria-label="Chart">
      {gauges.map(({ label }, gauge) => (
        <button
          key={label}
          type="button"
          aria-pressed={gauge === chosen}
          onMouseDown={(press) => press.preventDefault()}
          onClick={() => lens.choose({ gauge })}
        >
          {label}
        </button>
      ))}
    </fieldset>
  );
}

function plot(samples: readonly Sample[], gauge: number) {
  const series = itemAt(samples, 0).gauges.map((_, seat) =>
    samples.map(({ frame, gauges }) => ({ frame, ...itemAt(itemAt(gauges, seat), gauge) })),
  );
  const values = series.flat().flatMap(({ value, max }) => [value, max ?? 0]);
  return {
    lines: series.map((points) => points.map(({ frame, value }) => `${frame},${-value}`).join(' ')),
    low: Math.min(...values, 0),
    high: Math.max(...values, 1),
  };
}
