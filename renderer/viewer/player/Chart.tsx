import { itemAt } from '@shared/collections';
import { figureOf } from '@shared/words';
import { type PointerEvent, useMemo } from 'react';
import { SeatBadge } from '../boards/SeatBadge';
import { labelsOf, plot, samplesOf } from './chart-samples';
import classes from './Chart.module.css';
import type { ReplayView } from './replay-view';
import { useChoice } from './use-lens';
import { useCursor } from './use-playback-clock';

/** One gauge over the whole match, on the scrubber's own scale. Dragging on it seeks. */
export function Chart(view: ReplayView) {
  const { clock, board, contenders } = view;
  const { playback } = clock;
  const { frame, settledState } = useCursor(clock);
  const { samples, chosen } = useGauges(view);
  const { lines, high, heightOf } = useMemo(() => plot(samples, chosen), [samples, chosen]);
  const lastFrame = Math.max(1, playback.lastFrame);
  const readings = contenders.flatMap(({ seat, name }) => {
    const gauge = board.gauges(settledState, seat).find(({ label }) => label === chosen);
    return gauge ? [{ seat, name, value: gauge.value }] : [];
  });
  const said = readings.map(({ name, value }) => `${name} ${value}`);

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
      aria-label={`${chosen} over the match. Now: ${said.join(', ')}`}
      className={classes.chart}
      onPointerDown={scrub}
      onPointerMove={scrub}
    >
      <span className={classes.ceiling}>{figureOf(high)}</span>
      <svg viewBox={`0 0 ${lastFrame} 1`} preserveAspectRatio="none">
        {lines.map((points, seat) => (
          <polyline key={seat} points={points} stroke={itemAt(contenders, seat).style.color} />
        ))}
      </svg>
      <div className={classes.cursor} style={{ left: `${(100 * frame) / lastFrame}%` }}>
        {readings.map(({ value, seat }) => (
          <span
            key={seat}
            style={{
              bottom: `${100 * heightOf(value)}%`,
              // Side by side, so that equal figures do not hide each other, and inside the chart.
              left: 11 * (seat - ((contenders.length - 1) * frame) / lastFrame),
            }}
          >
            <SeatBadge seat={seat} size={12} />
          </span>
        ))}
      </div>
    </div>
  );
}

export function ChartChooser(view: ReplayView) {
  const { labels, chosen } = useGauges(view);
  return (
    <fieldset className={classes.chooser} aria-label="Chart">
      {labels.map((label) => (
        <button
          key={label}
          type="button"
          aria-pressed={label === chosen}
          onMouseDown={(press) => press.preventDefault()}
          onClick={() => view.lens.choose({ gauge: label })}
        >
          {label}
        </button>
      ))}
    </fieldset>
  );
}

function useGauges({ clock: { playback }, lens, board }: ReplayView) {
  const samples = useMemo(() => samplesOf(playback, board), [playback, board]);
  const labels = useMemo(() => labelsOf(samples), [samples]);
  return { samples, labels, chosen: useChoice(lens, 'gauge') ?? itemAt(labels, 0) };
}
