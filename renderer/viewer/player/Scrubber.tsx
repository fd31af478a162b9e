import { describeEvent } from '@shared/games/events';
import { type CSSProperties, memo } from 'react';
import { thinned } from './marks';
import type { ReplayView } from './replay-view';
import { placeOf } from './timeline';
import classes from './Transport.module.css';
import { useChoice } from './use-lens';
import { useCursor } from './use-playback-clock';

type ScrubberProps = Omit<ReplayView, 'board'>;

export function Scrubber({ clock, lens, contenders }: ScrubberProps) {
  const { frame } = useCursor(clock);
  const place = placeOf(clock.playback, frame);
  const { lastFrame } = clock.playback;
  return (
    <>
      <Marks clock={clock} lens={lens} contenders={contenders} />
      <input
        type="range"
        className={classes.scrubber}
        style={{ '--played': frame / Math.max(1, lastFrame) } as CSSProperties}
        aria-label="Position in the match"
        aria-valuetext={`Action ${frame} of ${lastFrame}, ${place}`}
        max={lastFrame}
        value={frame}
        onChange={(event) => clock.seek(event.currentTarget.valueAsNumber)}
      />
    </>
  );
}

/** Left out of the tab order, as there may be hundreds: N and P go between them. */
const Marks = memo(function Marks({ clock, lens, contenders }: ScrubberProps) {
  const names = contenders.map(({ name }) => name);
  const { lastFrame } = clock.playback;
  const hidden = useChoice(lens, 'hiddenMarks');
  const marks = thinned(lens.marks, lastFrame).filter(({ kind }) => !hidden.includes(kind));
  return (
    <div className={classes.marks}>
      {marks.map(({ kind, event }) => (
        <button
          key={`${kind} ${event.frame}`}
          type="button"
          tabIndex={-1}
          className={`${classes.mark} ${classes.glyph}`}
          data-kind={kind}
          data-weight={event.weight}
          style={{ left: `${(100 * event.frame) / Math.max(1, lastFrame)}%` }}
          title={describeEvent(event, names)}
          aria-label={describeEvent(event, names)}
          onMouseDown={(press) => press.preventDefault()}
          onClick={() => clock.actOut(event.frame)}
        />
      ))}
    </div>
  );
});
