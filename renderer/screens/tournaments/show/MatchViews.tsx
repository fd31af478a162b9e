import { Box } from '@mantine/core';
import { itemAt } from '@shared/collections';
import { winningSeat } from '@shared/records/result';
import type { MatchScene, ResultScene } from '@shared/show/scene';
import { counted, ordinal } from '@shared/words';
import { Fragment } from 'react';
import { statusBadges } from '@renderer/ui/StatusBadge';
import { SeatBadge } from '@renderer/viewer/boards/SeatBadge';
import { Seating } from '@renderer/viewer/boards/seating';
import { seatStylesOf } from '@renderer/viewer/boards/seats';
import { Face, Name } from '@renderer/parts/stage/Contestant';
import { FittedText } from '@renderer/parts/stage/FittedText';
import classes from './Match.module.css';
import rows from './Rows.module.css';

interface LineUpViewProps {
  readonly scene: MatchScene;
  readonly rivalry: string | null;
  /** Takes the place of the rivalry. */
  readonly note: string | null;
}

export function LineUpView({ scene, rivalry, note }: LineUpViewProps) {
  const { corners } = scene;
  const seating = seatStylesOf(corners.map(({ contestant }) => contestant));
  return (
    <div className={classes.lineUp}>
      <Box className={classes.corners} mod={{ count: corners.length, crowded: corners.length > 4 }}>
        {corners.map(({ contestant, form, wins }, seat) => (
          <Fragment key={contestant.id}>
            {seat === 1 && corners.length === 2 && <span className={classes.versus}>vs</span>}
            <Box
              className={classes.corner}
              style={{ '--seat': itemAt(seating, seat).color, '--order': seat }}
            >
              <Seating value={seating}>
                <SeatBadge seat={seat} />
              </Seating>
              <Face {...contestant} />
              <Name {...contestant} />
              <span className={classes.author}>
                <FittedText text={contestant.author} />
              </span>
              <span className={classes.form}>
                {wins === null ? form : `${counted(wins, 'win')} in this tie`}
              </span>
            </Box>
          </Fragment>
        ))}
      </Box>
      {note ? (
        <p className={classes.note}>{note}</p>
      ) : (
        <p className={classes.rivalry}>{rivalry && <FittedText text={rivalry} />}</p>
      )}
    </div>
  );
}

export function ResultView({ scene, moment }: { scene: ResultScene; moment: string | null }) {
  const { headline, finishers, remarks, scoreHeading } = scene;
  const isContest = finishers.length > 1;
  const bySeat = finishers.toSorted((first, second) => first.seat - second.seat);
  const winner = isContest ? winningSeat(bySeat) : null;
  const seating = seatStylesOf(bySeat.map(({ contestant }) => contestant));
  return (
    <div className={classes.result}>
      <h2 data-long={headline.length > 30 || undefined}>
        <FittedText text={headline} />
      </h2>
      {moment && (
        <p className={classes.moment}>
          <FittedText text={`Match highlight: ${moment}`} />
        </p>
      )}
      <Box
        component="ol"
        className={rows.rows}
        mod={{ result: true, roomy: finishers.length < 3 }}
        style={{ '--count': finishers.length }}
      >
        {finishers.map(({ contestant, seat, rank, score, status, wins, goesOn }, index) => (
          <Box
            component="li"
            key={seat}
            className={rows.row}
            mod={{ lit: seat === winner, marked: goesOn }}
            style={{ '--order': index, borderLeft: `0.7cqw solid ${itemAt(seating, seat).color}` }}
          >
            {isContest && <span className={rows.rank}>{ordinal(rank)}</span>}
            <Face {...contestant} />
            <Name {...contestant} />
            {status !== 'ok' && <span className={rows.mishap}>{statusBadges[status].label}</span>}
            {wins !== null && <span className={rows.tally}>{counted(wins, 'win')}</span>}
            <span className={rows.score}>
              {score.toLocaleString('en')} <small>{scoreHeading}</small>
            </span>
          </Box>
        ))}
      </Box>
      <div className={classes.remarks}>
        {remarks.map((remark) => (
          <p key={remark}>
            <FittedText text={remark} />
          </p>
        ))}
      </div>
    </div>
  );
}
