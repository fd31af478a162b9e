import { CloseButton, Group, Text } from '@mantine/core';
import { valueFor } from '@shared/collections';
import { findGame } from '@shared/games/registry';
import type { Bracket } from '@shared/tournament/bracket';
import type { TieState } from '@shared/tournament/tie-state';
import { describeTieBreak } from '@shared/tournament/tie-break';
import { ordinal } from '@shared/words';
import { useLiveFixtures } from '../api/queries';
import { Competitor } from '../components/Competitor';
import { Panel } from '../components/Panel';
import { FixtureCard } from './FixtureCard';

interface TieDetailsProps {
  readonly tournamentId: number;
  readonly bracket: Bracket;
  readonly state: TieState;
  readonly onClose: () => void;
}

export function TieDetails({ tournamentId, bracket, state, onClose }: TieDetailsProps) {
  const { tie, round, lineUp, matches, places } = state;
  const liveFixtures = useLiveFixtures(tournamentId, tie.id);
  return (
    <Panel
      title={tie.name}
      actions={<CloseButton size="sm" aria-label="Back to the standings" onClick={onClose} />}
    >
      {lineUp === null && <Text size="sm">Its line-up depends on ties still to be decided.</Text>}
      {places?.map(({ entrant, rank, reason }, position) => (
        <Group key={entrant} gap="xs" wrap="nowrap">
          <Text w={30} size="sm" fw={800} c={position < tie.advance ? 'var(--accent)' : 'dimmed'}>
            {ordinal(rank)}
          </Text>
          <Competitor entry={valueFor(bracket.entrants, entrant)} size={32} detail={reason} />
        </Group>
      ))}
      {matches.map((match) => (
        <FixtureCard
          key={match.fixture.number}
          bracket={bracket}
          match={match}
          live={liveFixtures.find(({ fixture }) => fixture === match.fixture.number)}
        />
      ))}
      <Text size="xs" c="dimmed">
        <b>In a match:</b> {findGame(bracket.plan.game).vocabulary.ranking}
      </Text>
      <Text size="xs" c="dimmed">
        <b>Tie-break:</b> {describeTieBreak(round.contest, tie)}
      </Text>
    </Panel>
  );
}
