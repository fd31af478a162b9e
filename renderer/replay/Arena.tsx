import { useCallback } from 'react';
import { BoardCanvas, type PictureFeed } from '../boards/BoardCanvas';
import type { ReplayView } from './replay-view';
import classes from './ReplayPlayer.module.css';

export function Arena({ clock, board, contenders }: ReplayView) {
  const feed = useCallback<PictureFeed>(
    (show) => {
      const names = contenders.map(({ name }) => name);
      const showMoment = () => show({ ...clock.moment, names });
      showMoment();
      return clock.subscribe(showMoment);
    },
    [clock, contenders],
  );
  return (
    <div className={classes.arena}>
      <BoardCanvas board={board} feed={feed} label={`The ${clock.playback.game.name} board`} />
    </div>
  );
}
