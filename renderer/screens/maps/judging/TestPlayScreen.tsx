import { Playback } from '@shared/replay/playback';
import type { Replay } from '@shared/replay/replay';
import { useMemo } from 'react';
import { goBack } from '@renderer/navigation/routes';
import { turnActionsFor } from '@renderer/parts/debugging/TurnActions';
import { Screen } from '@renderer/ui/Screen';
import { describeTerms } from '@renderer/viewer/player/describe-terms';
import { ReplayPlayer } from '@renderer/viewer/player/ReplayPlayer';

/** A match on a map that is being drawn. It lasts only as long as this screen. */
export function TestPlayScreen({ replay }: { readonly replay: Replay }) {
  const playback = useMemo(() => new Playback(replay), [replay]);
  return (
    <Screen
      title="Test play"
      subtitle={`${describeTerms(playback)} · not kept in Matches`}
      onBack={goBack}
    >
      <ReplayPlayer playback={playback} turnActions={turnActionsFor(null)} playsAtOnce />
    </Screen>
  );
}
