import { Box } from '@mantine/core';
import { range } from '@shared/collections';
import type { ShowView } from '@shared/ipc/show';
import {
  type AwardsScene,
  mostNamedInOpening,
  type OpeningScene,
  type PodiumScene,
} from '@shared/show/scene';
import { findFormat } from '@shared/tournament/formats/registry';
import { counted } from '@shared/words';
import { noise } from '@renderer/viewer/boards/motion';
import { seatStyle } from '@renderer/viewer/boards/seats';
import classes from './Ceremony.module.css';
import { Face, Name } from '@renderer/parts/stage/Contestant';
import { FittedText } from '@renderer/parts/stage/FittedText';

const mostInRow = 6;
const mostInTwoRows = 24;
const mostFaces = 48;
const mostOnStep = 3;
const confettiCount = 48;

export function OpeningView({ view, scene: { field } }: { view: ShowView; scene: OpeningScene }) {
  const facts = [view.game.name, findFormat(view.format).name, counted(field.length, 'bot')];
  const faces = field.slice(0, mostFaces);
  const rowCount = faces.length > mostInTwoRows ? 3 : faces.length > mostInRow ? 2 : 1;
  const inRow = Math.ceil(faces.length / rowCount);
  return (
    <Box className={classes.opening} style={{ '--in-row': inRow }}>
      <h1 data-long={view.name.length > 24 || undefined}>
        <FittedText text={view.name} />
      </h1>
      <p>{facts.join(' · ')}</p>
      <ul data-named={field.length <= mostNamedInOpening || undefined}>
        {faces.map((contestant, index) => (
          <Box component="li" key={contestant.id} style={{ '--order': index / 3 }}>
            <Face {...contestant} />
            {field.length <= mostNamedInOpening && <Name {...contestant} />}
          </Box>
        ))}
      </ul>
    </Box>
  );
}

/** The steps fill from the lowest, so that the champion comes last. */
export function PodiumView({ scene: { title, steps } }: { scene: PodiumScene }) {
  return (
    <Box className={classes.podium} style={{ '--steps': steps.length }}>
      <div className={classes.confetti} aria-hidden>
        {range(confettiCount).map((piece) => (
          <Box
            key={piece}
            bg={piece % 2 ? 'var(--accent)' : seatStyle((piece / 2) % 4).color}
            style={{ '--across': noise(piece, 1), '--lag': noise(piece, 2) }}
          />
        ))}
      </div>
      {steps.map(({ rank, holders }, index) => (
        <Box
          key={rank}
          className={classes.step}
          mod={{ rank, shared: holders.length > 1 }}
          style={{ '--entrance': steps.length - 1 - index }}
        >
          <div className={classes.holders}>
            {rank === 1 && <h1>{title}</h1>}
            {holders.slice(0, mostOnStep).map((holder) => (
              <div key={holder.id} className={classes.holder}>
                <Face {...holder} />
                <Name {...holder} />
                {holders.length === 1 && (
                  <span className={classes.author}>
                    <FittedText text={holder.author} />
                  </span>
                )}
              </div>
            ))}
            {holders.length > mostOnStep && <p>and {holders.length - mostOnStep} more</p>}
          </div>
          <div className={classes.plinth}>{rank}</div>
        </Box>
      ))}
    </Box>
  );
}

export function AwardsView({ scene: { awards } }: { scene: AwardsScene }) {
  return (
    <ul className={classes.awards} data-rows={Math.ceil(awards.length / 2)}>
      {awards.map(({ title, contestant, citation }, index) => (
        <Box component="li" key={title} style={{ '--order': 4 * index }}>
          <Face {...contestant} />
          <div>
            <h2>{title}</h2>
            <Name {...contestant} />
            <p>{citation}</p>
          </div>
        </Box>
      ))}
    </ul>
  );
}
