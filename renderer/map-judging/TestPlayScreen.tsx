import { Playback } from '@shared/replay/playback';
import type { Replay } from '@shared/replay/replay';
import { useMemo } from 'react';
import { Screen } from '../components/Screen';
import { goBack } from '../navigation/routes';
import { ReplayPlayer } from '../replay/ReplayPlayer';

/** A match on a map that is being drawn. It lasts only as long as this screen. */
export function TestPlayScreen({ replay }: { readonly replay: Replay }) {
  const playback = useMemo(() => new Playback(replay), [replay]);
  const facts = [
    playback.game.name,
    replay.map?.name,
    `seed ${replay.seed}`,
    'not kept in Matches',
  ];
  return (
    <Screen title="Test play" subtitle={facts.filter(Boolean).join(' · ')} onBack={goBack}>
      <ReplayPlayer playback={playback} playsAtOnce />
    </Screen>
  );
}
