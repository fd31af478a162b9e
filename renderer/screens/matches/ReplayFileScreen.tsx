import { Playback } from '@shared/replay/playback';
import type { Replay } from '@shared/replay/replay';
import { useMemo } from 'react';
import { goBack } from '@renderer/navigation/routes';
import { MatchActions } from '@renderer/parts/debugging/MatchActions';
import { turnActionsFor } from '@renderer/parts/debugging/TurnActions';
import { ReplayDrop } from '@renderer/parts/files/ReplayDrop';
import { Screen } from '@renderer/ui/Screen';
import { describeTerms } from '@renderer/viewer/player/describe-terms';
import { ReplayPlayer } from '@renderer/viewer/player/ReplayPlayer';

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
      <ReplayPlayer playback={playback} turnActions={turnActionsFor(null)} playsAtOnce />
      <ReplayDrop />
    </Screen>
  );
}
