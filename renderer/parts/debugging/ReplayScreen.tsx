import { Center, Loader } from '@mantine/core';
import { itemAt } from '@shared/collections';
import { type MatchRecord, occasionOf } from '@shared/records/matches';
import { versionTag } from '@shared/records/version-labels';
import { Playback } from '@shared/replay/playback';
import { useMemo } from 'react';
import { useMatch } from '@renderer/api/queries';
import { Screen } from '@renderer/ui/Screen';
import { describeTerms } from '@renderer/viewer/player/describe-terms';
import { LineUp } from '@renderer/viewer/player/LineUp';
import { openPlayback } from '@renderer/viewer/player/open-playback';
import { ReplayPlayer } from '@renderer/viewer/player/ReplayPlayer';
import { Unplayable } from '@renderer/viewer/player/Unplayable';
import { ReplayDrop } from '../files/ReplayDrop';
import { MatchActions } from './MatchActions';
import { turnActionsFor } from './TurnActions';

interface ReplayScreenProps {
  readonly matchId: number;
  /** The moment to open on. */
  readonly frame?: number | undefined;
  readonly onBack: () => void;
}

export function ReplayScreen({ matchId, frame, onBack }: ReplayScreenProps) {
  const { data, error } = useMatch(matchId);
  const playback = useMemo(() => data && openPlayback(data.replay), [data]);
  const opened = playback ?? error;
  const title = data ? <VersionedLineUp match={data.match} /> : 'Replay';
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
        <ReplayPlayer
          key={matchId}
          playback={opened}
          turnActions={turnActionsFor(matchId)}
          frame={frame}
          playsAtOnce
        />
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

function VersionedLineUp({ match: { seats, result } }: { readonly match: MatchRecord }) {
  const bots = result.players.map(({ name }, seat) => {
    const { versionNumber: number, versionLabel: label } = itemAt(seats, seat);
    // A comparison's names already say which version played.
    const bare = name.replace(new RegExp(` v${number}$`), '');
    return { name: `${bare} ${versionTag({ number, label })}` };
  });
  return <LineUp bots={bots} />;
}
