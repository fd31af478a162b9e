import { itemAt } from '@shared/collections';
import { latestExchange } from '@shared/replay/exchanges';
import { figureOf, ordinal } from '@shared/words';
import { IconTrophyFilled } from '@tabler/icons-react';
import type { CSSProperties } from 'react';
import { Avatar } from '@renderer/ui/Avatar';
import { Name } from '@renderer/ui/Name';
import type { Gauge } from '../boards/board';
import { SeatBadge } from '../boards/SeatBadge';
import type { ReplayView } from './replay-view';
import { formatDuration } from './reply-times';
import classes from './SeatCards.module.css';
import { useFocus } from './use-lens';
import { useCursor } from './use-playback-clock';

/** The cards keep to seat order, so that the eye can stay on one bot while the ranks change. */
export function SeatCards({ clock, lens, board, contenders }: ReplayView) {
  const { isAtEnd, isPlaying, frame } = useCursor(clock);
  // The figures are those of the board, which may be as a bot saw it earlier.
  const { state, still } = useFocus(lens);
  const { playback } = clock;
  const standings = playback.standingsOf(state);
  const waitingOn = playback.waitingOn(state);
  // A bot that plays alone has nobody to outrank.
  const isContest = contenders.length > 1;

  return (
    <ul className={classes.cards} aria-label="Standings">
      {contenders.map(({ seat, name, identity, style }) => {
        const { rank } = itemAt(standings, seat);
        const hasWon = isContest && isAtEnd && !still && rank === 1;
        // Too quick to read while it plays.
        const reply =
          isPlaying || isAtEnd ? null : latestExchange(playback.replay, seat, frame)?.reply;
        return (
          <li
            key={seat}
            className={`panel ${classes.card}`}
            data-acting={(waitingOn.length === 1 && waitingOn.includes(seat)) || undefined}
            data-won={hasWon || undefined}
            style={{ '--seat': style.color } as CSSProperties}
          >
            <Avatar {...identity} size={36} />
            <div className={classes.facts}>
              <div className={classes.heading}>
                <SeatBadge seat={seat} size={18} />
                <Name name={name} className={classes.name} />
                {reply && (
                  <span className={classes.time} title="Time of its latest reply">
                    {formatDuration(reply.ms)}
                  </span>
                )}
                {hasWon && <IconTrophyFilled size={16} color="var(--accent)" />}
                {isContest && <span className={classes.rank}>{ordinal(rank)}</span>}
              </div>
              <div className={classes.gauges}>
                {board.gauges(state, seat).map((gauge) => (
                  <GaugeBar key={gauge.label} {...gauge} />
                ))}
              </div>
            </div>
          </li>
        );
      })}
    </ul>
  );
}

function GaugeBar({ label, value, max }: Gauge) {
  return (
    <div className={classes.gauge}>
      <span>{label}</span> <b>{figureOf(value)}</b>
      {max !== null && (
        <div className={classes.bar} style={{ '--share': value / max } as CSSProperties} />
      )}
    </div>
  );
}
