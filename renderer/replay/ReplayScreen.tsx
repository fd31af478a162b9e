import { Center, Loader } from '@mantine/core';
import { Playback } from '@shared/replay/playback';
import { useMemo } from 'react';
import { useMatch } from '../api/queries';
import { Screen } from '../components/Screen';
import { MatchActions } from '../debugging/MatchActions';
import { ReplayDrop } from '../debugging/ReplayDrop';
import { occasionOf } from '../matches/occasion';
import { describeTerms } from './describe-terms';
import { LineUp } from './LineUp';
import { openPlayback } from './open-playback';
import { ReplayPlayer } from './ReplayPlayer';
import { Unplayable } from './Unplayable';

interface ReplayScreenProps {
  readonly matchId: number;
  readonly onBack: () => void;
}

export function ReplayScreen({ matchId, onBack }: ReplayScreenProps) {
  const { data, error } = useMatch(matchId);
  const playback = useMemo(() => data && openPlayback(data.replay), [data]);
  const opened = playback ?? error;
  const title = data ? <LineUp bots={data.match.result.players} /> : 'Replay';
  const subtitle =
    data && opened instanceof Playback && `${occasionOf(data.match)} · ${describeTerms(opened)}`;

  return (
    <Screen
      title={title}
      subtitle={subtitle}
      onBack={onBack}
      actions={data && <MatchActions matchId={matchId} />}
    >
      {opened instanceof Playback && (
        <ReplayPlayer key={matchId} playback={opened} matchId={matchId} playsAtOnce />
      )}
      {opened instanceof Error && (
        <Unplayable title="This replay cannot be played" error={opened} onBack={onBack} />
      )}
      {!opened && (
        <Center h="100%">
          <Loader component="output" aria-label="Opening the replay" />
        </Center>
      )}
      <ReplayDrop />
    </Screen>
  );
}
