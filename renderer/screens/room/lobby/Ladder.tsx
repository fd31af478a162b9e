import { Box } from '@mantine/core';
import { itemAt } from '@shared/collections';
import type { LadderRow, LadderTable } from '@shared/room/api';
import { useEffect, useEffectEvent, useState } from 'react';
import { Face, Name } from '@renderer/parts/stage/Contestant';
import { pinnedRows, rowsInView } from './ladder-window';
import classes from './Lobby.module.css';

/** Rows move only on a beat, or a busy ladder would never hold still to be read. */
const beatMs = 4000;
const [beatsInTurn, beatsInClimb] = [2, 3];

interface LadderProps {
  readonly ladder: LadderTable;
  /** How many rows there is room for. */
  readonly places: number;
}

export function Ladder({ ladder, places }: LadderProps) {
  const { beat, all, earlierRanks } = useBeats(ladder.rows);
  const { rows, hasGap } = rowsInView(all, places, Math.floor(beat / beatsInTurn));
  // A row that the page reordered would jump, so they stay in order of name, and slide.
  const placed = [...rows.entries()].toSorted(([, one], [, other]) =>
    one.name < other.name ? -1 : 1,
  );
  return (
    <section className={classes.ladder} aria-label="Ladder">
      <h2>
        Ladder
        {rows.length < all.length && <small>{all.length} bots</small>}
      </h2>
      <Box component="ul" style={{ '--places': places }}>
        {placed.map(([place, row]) => {
          const { name, author, rank, rating, matches, isHouse } = row;
          const climb = matches > 0 ? (earlierRanks.get(name) ?? rank) - rank : 0;
          return (
            <Box
              component="li"
              key={name}
              mod={{ lit: rank === 1 && matches > 0, far: hasGap && place >= pinnedRows }}
              style={{ '--place': place }}
            >
              <b>{matches > 0 ? rank : '–'}</b>
              <Face id={place} name={name} author={author} />
              <Name name={name} />
              {isHouse && <small>House</small>}
              <span className={classes.rating}>{matches > 0 ? rating : 'New'}</span>
              <Box component="i" mod={{ up: climb > 0 }}>
                {climb !== 0 && `${climb > 0 ? '▲' : '▼'}${Math.abs(climb)}`}
              </Box>
            </Box>
          );
        })}
      </Box>
      {rows.length === 0 && <p className={classes.hint}>The first bot that works goes here.</p>}
    </section>
  );
}

/** The ladder as it stood at the last beat, and its ranks some beats before, to show climbs from. */
function useBeats(latest: readonly LadderRow[]) {
  const [{ beat, all, earlier }, setBeats] = useState({ beat: 0, all: latest, earlier: [latest] });
  const advance = useEffectEvent(() =>
    setBeats({ beat: beat + 1, all: latest, earlier: [...earlier, all].slice(-beatsInClimb) }),
  );
  useEffect(() => {
    const timer = setInterval(advance, beatMs);
    return () => clearInterval(timer);
  }, []);
  const rated = itemAt(earlier, 0).filter(({ matches }) => matches > 0);
  return { beat, all, earlierRanks: new Map(rated.map(({ name, rank }) => [name, rank])) };
}
