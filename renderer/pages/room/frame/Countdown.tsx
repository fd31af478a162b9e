import type { RoomState } from '@shared/room/api';
import { clockFace } from '@renderer/ui/dates';
import { useNow } from '@renderer/ui/use-now';
import classes from './Frame.module.css';

const urgentMs = 5 * 60_000;

interface CountdownProps {
  readonly room: RoomState;
  /** By this device's clock, which is trusted only to measure the time since then. */
  readonly receivedAt: number;
}

export function Countdown({ room: { phase, deadline, now }, receivedAt }: CountdownProps) {
  const ownNow = useNow();
  if (phase !== 'open' || deadline === null) return null;
  const leftMs = Math.max(0, deadline - now - Math.max(0, ownNow - receivedAt));
  return (
    <div role="timer" className={classes.clock} data-is-urgent={leftMs < urgentMs || undefined}>
      <span className="eyebrow">Time left</span> <b>{clockFace(leftMs)}</b>
    </div>
  );
}
