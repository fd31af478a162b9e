import { Text } from '@mantine/core';
import { perMapOf } from '@shared/tournament/reports/per-map';
import { standingsOf } from '@shared/tournament/standings';
import { counted, figureOf } from '@shared/words';
import { useMemo } from 'react';
import { useCurrentTournament } from '../current-tournament';
import { EntrantMatrix } from './EntrantMatrix';

export function PerMap() {
  const { bracket } = useCurrentTournament();
  const reports = useMemo(() => perMapOf(bracket), [bracket]);
  const entrants = useMemo(() => standingsOf(bracket).map(({ entrant }) => entrant), [bracket]);
  const scoreLabel = bracket.plan.game.vocabulary.score;
  return (
    <EntrantMatrix
      title="By map"
      legend="For each map: matches won, matches played and total score. A shared first place is not a win."
      entrants={entrants}
      columns={reports}
      heading={({ map, matchCount }) => (
        <>
          <Text inherit title={map.name} truncate>
            {map.name}
          </Text>
          <Text size="xs">{counted(matchCount, 'match', 'matches')}</Text>
        </>
      )}
      cell={({ id }, { records }) => {
        const record = records.get(id);
        if (!record) return null;
        return (
          <>
            <Text size="sm" fw={650}>
              {record.wins} of {record.played}
            </Text>
            <Text size="xs" c="dimmed">
              {scoreLabel} {figureOf(record.score)}
            </Text>
          </>
        );
      }}
    />
  );
}
