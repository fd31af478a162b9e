import { Playback } from '@shared/replay/playback';
import type { Replay } from '@shared/replay/replay';
import { useMemo } from 'react';
import { Screen } from '../components/Screen';
import { goBack } from '../navigation/routes';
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
  const facts = [playback.game.name, replay.map?.name, `seed ${replay.seed}`, 'opened from a file'];
  return (
    <Screen
      title={name}
      subtitle={facts.filter(Boolean).join(' · ')}
      onBack={goBack}
      actions={<MatchActions matchId={null} />}
    >
      <ReplayPlayer playback={playback} playsAtOnce />
      <ReplayDrop />
    </Screen>
  );
}
