import { CloseButton } from '@mantine/core';
import { itemAt } from '@shared/collections';
import { type PointerEvent, useCallback, useRef } from 'react';
import { BoardCanvas, type PictureFeed } from '../boards/BoardCanvas';
import { fromCanvas, type Projection } from '../boards/kit/projection';
import { paintOverlay } from '../boards/overlay';
import { SeatBadge } from '../boards/SeatBadge';
import classes from './Arena.module.css';
import type { ReplayView } from './replay-view';
import { UnitCard } from './UnitCard';
import { useFocus } from './use-lens';

export function Arena({ clock, lens, board, contenders }: ReplayView) {
  const { seat, exchange, still, pointed } = useFocus(lens);
  const { game, turns } = clock.playback;
  const painted = useRef<Projection>(null);
  const feed = useCallback<PictureFeed>(
    (show) => {
      const names = contenders.map(({ name }) => name);
      const showMoment = () => {
        const { focus } = lens;
        show({
          ...(focus.still ? { ...focus.still, progress: 1 } : clock.moment),
          names,
          paintOver(stage) {
            painted.current = stage.projection;
            paintOverlay(stage, board.study, focus);
          },
        });
      };
      showMoment();
      return lens.subscribe(showMoment);
    },
    [clock, lens, board, contenders],
  );

  const point = ({ target, nativeEvent }: PointerEvent) => {
    if (!(target instanceof HTMLCanvasElement) || !painted.current) return;
    const density = target.width / target.clientWidth;
    const pixel = { x: nativeEvent.offsetX * density, y: nativeEvent.offsetY * density };
    lens.choose({ pointer: fromCanvas(painted.current, pixel) });
  };

  return (
    <div
      className={classes.arena}
      onPointerMove={point}
      onPointerLeave={() => lens.choose({ pointer: null })}
    >
      <BoardCanvas board={board} feed={feed} label={`The ${game.name} board`} />
      {still && (
        <div className={classes.viewpoint}>
          <SeatBadge seat={seat} size={14} />
          As <bdi>{itemAt(contenders, seat).name}</bdi> saw it
          {exchange && ` in ${game.vocabulary.turn} ${turns[exchange.step]}`}
          <CloseButton
            size="xs"
            aria-label="Show the whole board"
            onClick={() => lens.choose({ isAsSeen: false })}
          />
        </div>
      )}
      <div aria-live={typeof lens.choices.pointer === 'string' ? 'polite' : 'off'}>
        {pointed && <UnitCard {...pointed} />}
      </div>
    </div>
  );
}
