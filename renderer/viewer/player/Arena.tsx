import { CloseButton } from '@mantine/core';
import { itemAt } from '@shared/collections';
import { type PointerEvent, useCallback, useRef } from 'react';
import { BoardCanvas, type PictureFeed } from '../boards/BoardCanvas';
import { fromCanvas, type Projection } from '../boards/kit/projection';
import { paintOverlay } from '../boards/overlay';
import type { Point } from '../boards/pen';
import { SeatBadge } from '../boards/SeatBadge';
import classes from './Arena.module.css';
import type { Lens } from './lens';
import type { ReplayView } from './replay-view';
import { UnitCard } from './UnitCard';
import { useFocus } from './use-lens';

export function Arena({ clock, lens, board, contenders }: ReplayView) {
  const { seat, exchange, still, pointed } = useFocus(lens);
  const { game, turns } = clock.playback;
  const painted = useRef<Projection>(null);
  /** Where the mouse is on the canvas, in device pixels. */
  const mouse = useRef<Point>(null);
  const aim = useCallback(() => {
    if (!mouse.current || !painted.current) return;
    lens.choose({ pointer: fromCanvas(painted.current, mouse.current) });
  }, [lens]);
  const feed = useCallback<PictureFeed>(
    (show) => {
      const names = contenders.map(({ name }) => name);
      const showMoment = () => {
        const { focus } = lens;
        const featured = focus.pointed && isKeyboardPointing(lens) ? [focus.pointed.unit] : [];
        show({
          ...(focus.still ? { ...focus.still, progress: 1 } : clock.moment),
          names,
          camera: lens.choices.isCameraOn ? { featured } : undefined,
          paintOver(stage) {
            // The camera can bring another unit under a mouse that has not moved.
            const hasMoved = JSON.stringify(painted.current) !== JSON.stringify(stage.projection);
            if (hasMoved) requestAnimationFrame(() => isKeyboardPointing(lens) || aim());
            painted.current = stage.projection;
            paintOverlay(stage, board.study, focus);
          },
        });
      };
      showMoment();
      return lens.subscribe(showMoment);
    },
    [clock, lens, board, contenders, aim],
  );

  const point = ({ target, nativeEvent }: PointerEvent) => {
    if (!(target instanceof HTMLCanvasElement)) return;
    const density = target.width / target.clientWidth;
    mouse.current = { x: nativeEvent.offsetX * density, y: nativeEvent.offsetY * density };
    aim();
  };
  const leave = () => {
    mouse.current = null;
    lens.choose({ pointer: null });
  };

  return (
    <div className={classes.arena} onPointerMove={point} onPointerLeave={leave}>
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
      <div aria-live={isKeyboardPointing(lens) ? 'polite' : 'off'}>
        {pointed && <UnitCard {...pointed} />}
      </div>
    </div>
  );
}

function isKeyboardPointing({ choices }: Lens): boolean {
  return typeof choices.pointer === 'string';
}
