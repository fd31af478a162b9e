import { FileDrop } from './FileDrop';
import { openReplayFiles } from './open-replay';

/** Takes any dropped file for a replay, whatever it is called. */
export function ReplayDrop() {
  return (
    <FileDrop label="Drop to watch a replay" onDrop={(paths) => void openReplayFiles(paths)} />
  );
}
