import { Playback } from '@shared/replay/playback';
import type { Replay } from '@shared/replay/replay';
import { useMemo } from 'react';
import { Screen } from '../components/Screen';
import { goBack } from '../navigation/routes';
import { describeTerms } from '../replay/describe-terms';
import { ReplayPlayer } from '../replay/ReplayPlayer';
import { MatchActions } from './MatchActions';
import { ReplayDrop } from './ReplayDrop';

interface ReplayFileScreenProps {
  readonly name: string;
  readonly replay: Replay;
}

/** A replay from a file. It is watched, and not added to the library. */
export function ReplayFileScreen({ name, replay }: ReplayFileScreenProps) {
  const playback = useMemo(() => new Playback(replay), [replay]);
  return (
    <Screen
      title={name}
      subtitle={`${describeTerms(playback)} · opened from a file`}
      onBack={goBack}
      actions={<MatchActions matchId={null} />}
    >
      <ReplayPlayer playback={playback} playsAtOnce />
      <ReplayDrop />
    </Screen>
  );
}
