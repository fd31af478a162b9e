import { roundedPoints } from '@shared/season/season';
import type { SeasonStanding, SeasonTable } from '@shared/season/standings';
import { counted } from '@shared/words';
import { useState } from 'react';
import { Panel } from '@renderer/ui/Panel';
import { VirtualTable } from '@renderer/ui/VirtualTable';
import { ContenderButton } from './ContenderButton';
import { RaceChart } from './RaceChart';
import classes from './Seasons.module.css';

/** The table beside the race. Pointing at a name picks out its line. */
export function Standings({ season }: { readonly season: SeasonTable }) {
  const [picked, pick] = useState<SeasonStanding>();
  const drop = () => pick(undefined);
  return (
    <>
      <div className={classes.table} onPointerLeave={drop} onBlur={drop}>
        <Panel title="Table">
          <VirtualTable
            label="Standings"
            rows={season.standings}
            head={
              <>
                <th className={classes.rankColumn}>Rank</th>
                <th>Name</th>
                <th className={classes.pointsColumn}>Points</th>
              </>
            }
          >
            {(standing) => (
              <>
                <td className={classes.rank} data-first={standing.rank === 1 || undefined}>
                  {standing.rank}
                  <Climb places={standing.climb} />
                </td>
                <td>
                  <ContenderButton
                    contender={standing.contender}
                    detail={describeRecord(standing)}
                    onFocus={() => pick(standing)}
                    onPointerEnter={() => pick(standing)}
                  />
                </td>
                <td className={classes.points}>{roundedPoints(standing.points)}</td>
              </>
            )}
          </VirtualTable>
        </Panel>
      </div>
      <Panel title="The race">
        <RaceChart season={season} picked={season.standings.find((one) => one === picked)} />
      </Panel>
    </>
  );
}

function Climb({ places }: { readonly places: number }) {
  if (places === 0) return null;
  const isUp = places > 0;
  const title = `${isUp ? 'Up' : 'Down'} ${counted(Math.abs(places), 'place')} after the latest night`;
  return (
    <small className={classes.climb} data-up={isUp || undefined} title={title}>
      {isUp ? '▲' : '▼'}
      {Math.abs(places)}
    </small>
  );
}

function describeRecord({ contributions }: SeasonStanding): string {
  const wins = contributions.filter(({ rank }) => rank === 1).length;
  return `${counted(contributions.length, 'night')}${wins > 0 ? ` · ${wins} won` : ''}`;
}
