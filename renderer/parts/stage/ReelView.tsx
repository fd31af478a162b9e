import { Box } from '@mantine/core';
import { useReducedMotion } from '@mantine/hooks';
import { describeEvent } from '@shared/games/events';
import type { Game } from '@shared/games/game';
import type { Clip } from '@shared/show/reel';
import { ReelPlayer, type Shot } from '@shared/show/reel-player';
import type { Contestant } from '@shared/show/scene';
import { capitalised, figureOf } from '@shared/words';
import { useCallback, useEffect, useEffectEvent, useState } from 'react';
import type { Board, Gauge } from '@renderer/viewer/boards/board';
import type { Margins } from '@renderer/viewer/boards/board-view';
import { BoardCanvas, type PictureFeed } from '@renderer/viewer/boards/BoardCanvas';
import { aspectRatioOf } from '@renderer/viewer/boards/kit/projection';
import { Mentions, paintMention } from '@renderer/viewer/boards/mentions';
import { findBoard } from '@renderer/viewer/boards/registry';
import { SeatBadge } from '@renderer/viewer/boards/SeatBadge';
import { Seating, useSeatStyle } from '@renderer/viewer/boards/seating';
import { seatStylesOf } from '@renderer/viewer/boards/seats';
import { Face, Name } from './Contestant';
import { FittedText } from './FittedText';
import classes from './Reel.module.css';

/** A window that was busy picks up where it was, rather than leaping ahead. */
const longestTickMs = 250;
/** A board this wide is larger under the cards than between them. */
const wideBoard = 1.35;
const mostInRow = 4;

/** What the cards and the commentary cover. The style sheet sizes them from these. */
const layouts = {
  columns: { top: 0.006, sides: 0.215, bottom: 0.056 },
  row: { top: 0.066, sides: 0.006, bottom: 0.056 },
} satisfies Record<string, Margins>;

function layoutFor(board: Board, state: unknown, seats: number): keyof typeof layouts {
  const isWide = aspectRatioOf(board.world(state, true)) > wideBoard;
  return isWide && seats <= mostInRow ? 'row' : 'columns';
}

interface ReelViewProps {
  readonly game: Game;
  /** In seat order. */
  readonly contestants: readonly Contestant[];
  readonly title: string;
  readonly details: readonly string[];
  readonly isHeld?: boolean;
  /** Says so, while it is held. */
  readonly isPaused?: boolean;
  readonly fetchClip: (from: number) => Promise<Clip | null>;
  readonly onEnd: () => void;
}

/** One match, with commentary. There is no progress bar and no total: either would say how it ends. */
export function ReelView(props: ReelViewProps) {
  const { game, contestants, title, details, isHeld = false, isPaused = false, fetchClip } = props;
  const board = findBoard(game);
  const [player] = useState(() => new ReelPlayer(board, fetchClip));
  const [mentions] = useState(() => new Mentions(board.study));
  const [names] = useState(() => contestants.map(({ name }) => name));
  const [seating] = useState(() => seatStylesOf(contestants));
  const [shot, setShot] = useState<Shot | null>(null);
  const [hasEnded, setHasEnded] = useState(false);
  const onEnd = useEffectEvent(props.onEnd);
  const isMotionReduced = useReducedMotion();

  const feed = useCallback<PictureFeed>(
    (show) => {
      let lastTime: number | null = null;
      const onFrame = (time: number) => {
        const elapsedMs = isHeld ? 0 : Math.min(time - (lastTime ?? time), longestTickMs);
        player.tick(elapsedMs);
        lastTime = time;
        const moment = player.moment && {
          ...player.moment,
          ...(isMotionReduced && { progress: 1 }),
        };
        if (moment) {
          const featured = mentions.tick(elapsedMs, player.shot?.line ?? null, moment);
          show({
            ...moment,
            names,
            margins: layouts[layoutFor(board, moment.state, names.length)],
            camera: isMotionReduced ? undefined : { ahead: player.ahead, featured },
            paintOver: (stage) => featured.forEach((unit) => paintMention(stage, unit)),
          });
        }
        setShot(player.shot);
        setHasEnded(player.hasEnded);
        if (!isHeld || !moment) request = requestAnimationFrame(onFrame);
      };
      let request = requestAnimationFrame(onFrame);
      return () => cancelAnimationFrame(request);
    },
    [board, player, mentions, names, isHeld, isMotionReduced],
  );
  useEffect(() => {
    if (hasEnded) onEnd();
  }, [hasEnded]);

  // A quiet opening can last long, so the line before any news is one that stays true.
  const line = shot?.line ? describeEvent(shot.line, names) : names.join(' vs ');
  const layout = shot ? layoutFor(board, shot.state, names.length) : 'columns';
  const { top, sides, bottom } = layouts[layout];
  return (
    <Seating value={seating}>
      <Box
        className={classes.replay}
        mod={{ layout, seats: names.length, crowded: names.length > mostInRow }}
        style={{ '--top': top, '--sides': sides, '--bottom': bottom }}
      >
        <BoardCanvas board={board} feed={feed} label={`The ${game.name} board`} />
        {shot && (
          <ul className={classes.cards}>
            {contestants.map((contestant, seat) => (
              <Card
                key={contestant.id}
                {...{ contestant, seat }}
                gauges={board.gauges(shot.state, seat)}
              />
            ))}
          </ul>
        )}
        <div className={classes.lowerThird}>
          <span className={classes.turn}>
            {isPaused ? 'Paused' : `${capitalised(game.vocabulary.turn)} ${shot?.turn ?? 0}`}
          </span>
          <output
            key={line}
            data-weight={shot?.line?.weight}
            data-long={line.length > 50 || undefined}
          >
            <FittedText text={line} />
          </output>
          <div className={classes.billing}>
            <h1>{title}</h1>
            <p>{details.join(' · ')}</p>
          </div>
        </div>
      </Box>
    </Seating>
  );
}

interface CardProps {
  readonly contestant: Contestant;
  readonly seat: number;
  readonly gauges: readonly Gauge[];
}

function Card({ contestant, seat, gauges }: CardProps) {
  const isOut = gauges.some(({ isVital, value }) => isVital && value === 0);
  return (
    <Box component="li" mod={{ out: isOut }} style={{ '--seat': useSeatStyle(seat).color }}>
      <div className={classes.who}>
        <Face {...contestant} />
        <SeatBadge seat={seat} />
        <Name {...contestant} />
      </div>
      <div className={classes.gauges}>
        {gauges.map(({ label, value, max }) => (
          <div key={label}>
            <span>{label}</span> <b>{figureOf(value)}</b>
            {max !== null && <Box component="i" style={{ '--share': value / max }} />}
          </div>
        ))}
      </div>
    </Box>
  );
}
