import { CloseButton, Group, Text } from '@mantine/core';
import { describeDeciders } from '@shared/tournament/deciders';
import { isEmptyTie, type TieState } from '@shared/tournament/tie-state';
import { tieTitle } from '@shared/tournament/titles';
import { ordinal } from '@shared/words';
import { Panel } from '@renderer/ui/Panel';
import { EntrantButton } from './EntrantButton';
import { FixtureCard } from './FixtureCard';
import { useCurrentTournament } from './current-tournament';
import { PlayButton } from './PlayButton';

export function TieDetails({ state }: { readonly state: TieState }) {
  const { bracket, select } = useCurrentTournament();
  const { tie, round, lineUp, matches, places } = state;
  const onward = Math.max(tie.advance, 1);
  const isAlone = round.contest.kind === 'runs';
  return (
    <Panel
      title={tieTitle(bracket, state)}
      actions={
        <>
          {lineUp !== null && !places && (
            <PlayButton scope={{ tie: tie.id }}>
              {isAlone ? 'Play these runs' : 'Play this tie'}
            </PlayButton>
          )}
          <CloseButton size="sm" aria-label="Back to the standings" onClick={() => select({})} />
        </>
      }
    >
      {lineUp === null && (
        <Text size="sm">Who plays here depends on ties that are not decided yet.</Text>
      )}
      {isEmptyTie(state) && <Text size="sm">This tie is not needed.</Text>}
      {!isAlone &&
        places?.map(({ entrant, rank, reason }) => (
          <Group key={entrant} gap="xs" wrap="nowrap">
            <Text w={30} size="sm" fw={800} c={rank <= onward ? 'var(--accent)' : 'dimmed'}>
              {ordinal(rank)}
            </Text>
            <EntrantButton entrant={entrant} size={32} detail={reason} />
          </Group>
        ))}
      {matches.map((match) => (
        <FixtureCard key={match.fixture.number} tie={tie.id} match={match} />
      ))}
      <Text size="xs" c="dimmed">
        <b>{isAlone ? 'In a run:' : 'In a match:'}</b> {bracket.plan.game.vocabulary.ranking}
      </Text>
      <Text size="xs" c="dimmed">
        <b>{isAlone ? 'Overall:' : 'In the tie:'}</b> {describeDeciders(round.contest, tie)}
      </Text>
    </Panel>
  );
}
