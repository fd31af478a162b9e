import { Box } from '@mantine/core';
import type { LadderRow, LadderTable } from '@shared/room/api';
import { useEffect, useEffectEvent, useState } from 'react';
import { Face, Name } from '@renderer/parts/stage/Contestant';
import { pinnedRows, rowsInView } from './ladder-window';
import classes from './Lobby.module.css';

const turnMs = 7000;

interface LadderProps {
  readonly ladder: LadderTable;
  /** How many rows there is room for. */
  readonly places: number;
}

export function Ladder({ ladder, places }: LadderProps) {
  const { turn, earlierRanks } = useTurns(ladder.rows);
  const { rows, hasGap } = rowsInView(ladder.rows, places, turn);
  // A row that the page reordered would jump, so they stay in order of name, and slide.
  const placed = [...rows.entries()].toSorted(([, one], [, other]) =>
    one.name < other.name ? -1 : 1,
  );
  return (
    <section className={classes.ladder} aria-label="Ladder">
      <h2>
        Ladder
        {rows.length < ladder.rows.length && <small>{ladder.rows.length} bots</small>}
      </h2>
      <Box component="ul" style={{ '--places': places }}>
        {placed.map(([place, row]) => {
          const { name, rank, rating, matches, isHouse } = row;
          const climb = (earlierRanks.get(name) ?? rank) - rank;
          return (
            <Box
              component="li"
              key={name}
              mod={{ lit: rank === 1 && matches > 0, far: hasGap && place >= pinnedRows }}
              style={{ '--place': place }}
            >
              <b>{matches > 0 ? rank : '–'}</b>
              <Face id={place} name={name} author={name} />
              <Name name={name} />
              {isHouse && <small>House</small>}
              {climb !== 0 && (
                <Box component="i" mod={{ up: climb > 0 }}>
                  {climb > 0 ? '▲' : '▼'}
                  {Math.abs(climb)}
                </Box>
              )}
              <span className={classes.rating}>{matches > 0 ? rating : 'New'}</span>
            </Box>
          );
        })}
      </Box>
      {rows.length === 0 && <p className={classes.hint}>The first bot that works goes here.</p>}
    </section>
  );
}

/** Counts the turns of the page, and keeps the ranks of the turn before last to show climbs from. */
function useTurns(rows: readonly LadderRow[]) {
  const ranksNow = () => new Map(rows.map(({ name, rank }) => [name, rank]));
  const [turns, setTurns] = useState(() => ({
    turn: 0,
    earlierRanks: ranksNow(),
    ranks: ranksNow(),
  }));
  const advance = useEffectEvent(() =>
    setTurns({ turn: turns.turn + 1, earlierRanks: turns.ranks, ranks: ranksNow() }),
  );
  useEffect(() => {
    const timer = setInterval(advance, turnMs);
    return () => clearInterval(timer);
  }, []);
  return turns;
}
