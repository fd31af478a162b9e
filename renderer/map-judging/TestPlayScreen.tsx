import { Playback } from '@shared/replay/playback';
import type { Replay } from '@shared/replay/replay';
import { useMemo } from 'react';
import { Screen } from '../components/Screen';
import { goBack } from '../navigation/routes';
import { describeTerms } from '../replay/describe-terms';
import { ReplayPlayer } from '../replay/ReplayPlayer';

/** A match on a map that is being drawn. It lasts only as long as this screen. */
export function TestPlayScreen({ replay }: { readonly replay: Replay }) {
  const playback = useMemo(() => new Playback(replay), [replay]);
  return (
    <Screen
      title="Test play"
      subtitle={`${describeTerms(playback)} · not kept in Matches`}
      onBack={goBack}
    >
      <ReplayPlayer playback={playback} playsAtOnce />
    </Screen>
  );
}
