import { Box } from '@mantine/core';
import { useReducedMotion } from '@mantine/hooks';
import { itemAt } from '@shared/collections';
import { describeEvent } from '@shared/games/events';
import type { ShowView } from '@shared/ipc/show';
import { ReelPlayer, type Shot } from '@shared/show/reel-player';
import type { MatchScene } from '@shared/show/scene';
import { capitalised } from '@shared/words';
import { useCallback, useEffect, useState } from 'react';
import { call } from '@renderer/api/bridge';
import { BoardCanvas, type PictureFeed } from '@renderer/viewer/boards/BoardCanvas';
import { aspectRatioOf } from '@renderer/viewer/boards/kit/projection';
import { findBoard } from '@renderer/viewer/boards/registry';
import { SeatBadge } from '@renderer/viewer/boards/SeatBadge';
import { Seating } from '@renderer/viewer/boards/seating';
import { seatStylesOf } from '@renderer/viewer/boards/seats';
import { Face, Name } from './Contestant';
import classes from './Replay.module.css';

/** A window that was busy picks up where it was, rather than leaping ahead. */
const longestTickMs = 250;
/** A board this wide gets the whole width, with the contestants above it. */
const wideBoard = 1.9;

/** There is no progress bar and no total: either would say how the match ends. */
export function ReplayView({ view, scene }: { view: ShowView; scene: MatchScene }) {
  const { cue, game } = view;
  const board = findBoard(game.id);
  const [player] = useState(() => new ReelPlayer(board, (from) => call('getClip', { cue, from })));
  const [names] = useState(() => scene.corners.map(({ contestant }) => contestant.name));
  const [seating] = useState(() => seatStylesOf(scene.corners.map(({ contestant }) => contestant)));
  const [shot, setShot] = useState<Shot | null>(null);
  const [hasEnded, setHasEnded] = useState(false);
  const isHeld = view.isPaused || view.isBlank;
  const isMotionReduced = useReducedMotion();

  const feed = useCallback<PictureFeed>(
    (show) => {
      let lastTime: number | null = null;
      const onFrame = (time: number) => {
        player.tick(isHeld ? 0 : Math.min(time - (lastTime ?? time), longestTickMs));
        lastTime = time;
        const { moment } = player;
        if (moment) show({ ...moment, ...(isMotionReduced && { progress: 1 }), names });
        setShot(player.shot);
        setHasEnded(player.hasEnded);
        if (!isHeld || !moment) request = requestAnimationFrame(onFrame);
      };
      let request = requestAnimationFrame(onFrame);
      return () => cancelAnimationFrame(request);
    },
    [player, names, isHeld, isMotionReduced],
  );
  useEffect(() => {
    if (hasEnded) void call('endReplay', { cue });
  }, [hasEnded, cue]);

  const line = shot?.line && describeEvent(shot.line, names);
  const isWide = shot !== null && aspectRatioOf(board.world(shot.state, true)) > wideBoard;
  return (
    <Seating value={seating}>
      <Box className={classes.replay} mod={{ wide: isWide, crowded: names.length > 2 }}>
        <div className={classes.board}>
          <BoardCanvas board={board} feed={feed} label={`The ${game.name} board`} />
        </div>
        <ul className={classes.cards}>
          {scene.corners.map(({ contestant }, seat) => (
            <Box
              component="li"
              key={contestant.id}
              style={{ '--seat': itemAt(seating, seat).color }}
            >
              <div className={classes.who}>
                <Face {...contestant} />
                <Name {...contestant} />
                <SeatBadge seat={seat} />
              </div>
              <div className={classes.gauges}>
                {shot &&
                  board.gauges(shot.state, seat).map(({ label, value, max }) => (
                    <div key={label}>
                      <span>{label}</span> <b>{value.toLocaleString('en')}</b>
                      {max !== null && <Box component="i" style={{ '--share': value / max }} />}
                    </div>
                  ))}
              </div>
            </Box>
          ))}
        </ul>
        <div className={classes.lowerThird}>
          <span className={classes.turn}>
            {capitalised(game.vocabulary.turn)} {shot?.turn ?? 0}
          </span>
          <output
            key={line}
            data-weight={shot?.line?.weight}
            data-long={(line && line.length > 55) || undefined}
          >
            {line ?? 'The match has started'}
          </output>
        </div>
      </Box>
    </Seating>
  );
}
