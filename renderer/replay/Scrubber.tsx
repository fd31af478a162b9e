import { Box } from '@mantine/core';
import { describeEvent } from '@shared/games/events';
import { memo } from 'react';
import type { ReplayView } from './replay-view';
import { marksOf } from './timeline';
import classes from './Transport.module.css';

type MarksProps = Omit<ReplayView, 'board'>;

interface ScrubberProps extends MarksProps {
  readonly frame: number;
  /** The frame in the game's own words. */
  readonly place: string;
}

export function Scrubber({ clock, contenders, frame, place }: ScrubberProps) {
  const { lastFrame } = clock.playback;
  return (
    <Box style={{ '--played': frame / Math.max(1, lastFrame) }}>
      <Marks clock={clock} contenders={contenders} />
      <input
        type="range"
        className={classes.scrubber}
        aria-label="Position in the match"
        aria-valuetext={`Action ${frame} of ${lastFrame}, ${place}`}
        max={lastFrame}
        value={frame}
        onChange={(event) => clock.seek(event.currentTarget.valueAsNumber)}
      />
    </Box>
  );
}

/** Left out of the tab order, as there may be hundreds: N and P go between them. */
const Marks = memo(function Marks({ clock, contenders }: MarksProps) {
  const names = contenders.map(({ name }) => name);
  return (
    <div className={classes.marks}>
      {marksOf(clock.playback).map((event) => (
        <button
          key={`${event.weight} ${event.frame}`}
          type="button"
          tabIndex={-1}
          className={classes.mark}
          data-weight={event.weight}
          style={{ left: `${(100 * event.frame) / clock.playback.lastFrame}%` }}
          title={describeEvent(event, names)}
          aria-label={describeEvent(event, names)}
          onMouseDown={(press) => press.preventDefault()}
          onClick={() => clock.actOut(event.frame)}
        />
      ))}
    </div>
  );
});
