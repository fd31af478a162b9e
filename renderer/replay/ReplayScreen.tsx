import { Alert, Center, Flex, Loader, Text } from '@mantine/core';
import { InputError } from '@shared/input-error';
import type { MatchRecord } from '@shared/ipc/records';
import { Playback } from '@shared/replay/playback';
import type { Replay } from '@shared/replay/replay';
import { IconAlertTriangle } from '@tabler/icons-react';
import { Fragment, useMemo } from 'react';
import { useMatch } from '../api/queries';
import { Screen } from '../components/Screen';
import { MatchActions } from '../debugging/MatchActions';
import { ReplayDrop } from '../debugging/ReplayDrop';
import { occasionOf } from '../matches/occasion';
import { ReplayPlayer } from './ReplayPlayer';

interface ReplayScreenProps {
  readonly matchId: number;
  readonly onBack: () => void;
}

export function ReplayScreen({ matchId, onBack }: ReplayScreenProps) {
  const { data, error } = useMatch(matchId);
  const playback = useMemo(() => data && open(data.replay), [data]);
  const opened = playback ?? error;
  const title = data ? <LineUp match={data.match} /> : 'Replay';
  const subtitle = data && opened instanceof Playback && factsOf(data.match, opened);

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
        <Alert color="red" title="This replay cannot be played" icon={<IconAlertTriangle />}>
          {opened.message}
        </Alert>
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

/** Each name gives way on its own, so a long one does not push the others out. */
function LineUp({ match }: { readonly match: MatchRecord }) {
  return (
    <Flex component="span" gap="0.3em">
      {match.result.players.map(({ name }, seat) => (
        <Fragment key={seat}>
          {seat > 0 && (
            <Text span inherit c="dimmed" fw={400}>
              {' vs '}
            </Text>
          )}
          <Text component="bdi" inherit truncate flex="1 1 0" maw="max-content" title={name}>
            {name}
          </Text>
        </Fragment>
      ))}
    </Flex>
  );
}

function open(replay: Replay): Playback | InputError {
  try {
    return new Playback(replay);
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

function factsOf(match: MatchRecord, { game, replay }: Playback): string {
  const facts = [occasionOf(match), game.name, match.mapName, `seed ${replay.seed}`];
  return facts.filter(Boolean).join(' · ');
}
