import { Pagination, Text } from '@mantine/core';
import { useViewportSize } from '@mantine/hooks';
import { valueFor } from '@shared/collections';
import { roundedPoints } from '@shared/season/season';
import {
  byNight,
  type Contribution,
  describePlace,
  type SeasonTable,
} from '@shared/season/standings';
import { openRoute } from '@renderer/navigation/routes';
import { formatMoment } from '@renderer/ui/dates';
import { Panel } from '@renderer/ui/Panel';
import { VirtualTable } from '@renderer/ui/VirtualTable';
import { ContenderButton } from './ContenderButton';
import classes from './Seasons.module.css';

const wideWindow = 1500;

interface NightByNightProps {
  readonly season: SeasonTable;
  /** From 1. Without it, the latest nights are shown. */
  readonly page: number | undefined;
  readonly onPage: (page: number) => void;
}

/** What each night gave each person, a page of nights at a time. */
export function NightByNight({ season, page = Infinity, onPage }: NightByNightProps) {
  const { nights, standings, best, entryNames } = season;
  const perPage = (useViewportSize().width || innerWidth) < wideWindow ? 6 : 12;
  const pageCount = Math.ceil(nights.length / perPage);
  const shownPage = Math.min(page, pageCount);
  // Pages are counted back from the end, so that the latest is always full.
  const end = nights.length - (pageCount - shownPage) * perPage;
  const start = Math.max(0, end - perPage);
  const shown = nights.slice(start, end);
  return (
    <Panel
      title={
        pageCount > 1 ? `Nights ${start + 1} to ${end} of ${nights.length}` : 'Points and places'
      }
      actions={
        pageCount > 1 && (
          <Pagination
            size="xs"
            withControls={false}
            total={pageCount}
            value={shownPage}
            onChange={onPage}
          />
        )
      }
    >
      <VirtualTable
        label="Night by night"
        rows={standings}
        head={
          <>
            <th className={classes.narrowRankColumn}>Rank</th>
            <th className={classes.nameColumn}>Name</th>
            {shown.map(({ tournamentId: id, name, createdAt, isFinished }, column) => (
              <th key={id} className={classes.night} aria-label={name}>
                <button
                  type="button"
                  className={classes.link}
                  title={`${name} · ${formatMoment(createdAt)}`}
                  onClick={() => openRoute({ screen: 'tournament', id })}
                >
                  <small>{isFinished ? `Night ${start + column + 1}` : 'Not finished'}</small>
                  <bdi>{name}</bdi>
                </button>
              </th>
            ))}
            <th className={classes.pointsColumn}>Points</th>
          </>
        }
      >
        {(standing) => {
          const own = byNight(standing);
          return (
            <>
              <td className={classes.rank} data-first={standing.rank === 1 || undefined}>
                {standing.rank}
              </td>
              <td>
                <ContenderButton contender={standing.contender} />
              </td>
              {shown.map(({ tournamentId }, column) => (
                <Cell key={tournamentId} earned={own.get(start + column)} entryNames={entryNames} />
              ))}
              <td className={classes.points}>{roundedPoints(standing.points)}</td>
            </>
          );
        }}
      </VirtualTable>
      <Text size="xs" c="dimmed">
        A person’s best entry counts. Those who share a place share its points.
        {best !== null && ' Points that are crossed out do not count.'}
      </Text>
    </Panel>
  );
}

interface CellProps extends Pick<SeasonTable, 'entryNames'> {
  readonly earned: Contribution | undefined;
}

function Cell({ earned, entryNames }: CellProps) {
  if (!earned) return <td className={classes.earned} aria-label="Did not play" data-absent />;
  const points = roundedPoints(earned.points);
  const place = describePlace(earned);
  return (
    <td
      className={classes.earned}
      data-first={(earned.rank === 1 && earned.isCounted) || undefined}
      title={`${place} with ${valueFor(entryNames, earned.entryId)}`}
    >
      {earned.isCounted ? <b>{points}</b> : <s>{points}</s>}
      <small>{place}</small>
    </td>
  );
}
