import { Center, Text } from '@mantine/core';
import { describeRivalry, headToHeadOf } from '@shared/tournament/reports/head-to-head';
import { standingsOf } from '@shared/tournament/standings';
import { useMemo } from 'react';
import { Avatar } from '@renderer/ui/Avatar';
import { useCurrentTournament } from '../current-tournament';
import { EntrantMatrix } from './EntrantMatrix';

export function HeadToHead() {
  const { bracket } = useCurrentTournament();
  const rivalries = useMemo(() => headToHeadOf(bracket), [bracket]);
  const entrants = useMemo(() => standingsOf(bracket).map(({ entrant }) => entrant), [bracket]);
  return (
    <EntrantMatrix
      title="Head to head"
      legend="Matches in which the row’s entrant finished ahead of the column’s entrant, equal with it, and behind it."
      entrants={entrants}
      columns={entrants}
      heading={({ name, author }) => (
        <>
          <Center>
            <Avatar name={name} author={author} size={22} />
          </Center>
          <Text inherit title={name} truncate>
            {name}
          </Text>
        </>
      )}
      cell={(entrant, opponent) => {
        const rivalry = rivalries.get(entrant.id)?.get(opponent.id);
        if (!rivalry) return null;
        const lead = rivalry.won - rivalry.lost;
        return (
          <Text
            size="sm"
            fw={650}
            c={lead > 0 ? 'var(--good)' : lead < 0 ? 'var(--live)' : 'dimmed'}
          >
            {describeRivalry(rivalry)}
          </Text>
        );
      }}
    />
  );
}
