import { Box } from '@mantine/core';
import classes from './Lab.module.css';

interface IntervalBarProps {
  /** Each from 0 to 1, along the bar. */
  readonly low: number;
  readonly share: number;
  readonly high: number;
}

/** An estimate and its interval, against a mark in the middle. The figures beside it say the same. */
export function IntervalBar({ low, share, high }: IntervalBarProps) {
  const verdict = (low > 0.5 && 'better') || (high < 0.5 && 'worse') || 'inconclusive';
  return (
    <Box
      component="span"
      aria-hidden
      className={`${classes.interval} ${classes.toned}`}
      data-verdict={verdict}
      style={{ '--low': low, '--share': share, '--high': high }}
    >
      <span />
    </Box>
  );
}
