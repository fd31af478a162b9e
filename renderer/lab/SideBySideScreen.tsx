import { Alert, SimpleGrid, Stack, Text } from '@mantine/core';
import { InputError } from '@shared/input-error';
import { partingStep } from '@shared/lab/parting';
import { Playback } from '@shared/replay/playback';
import type { Replay } from '@shared/replay/replay';
import { useMemo } from 'react';
import { useMatch } from '../api/queries';
import { Loaded } from '../components/Loaded';
import { Screen } from '../components/Screen';
import { goBack } from '../navigation/routes';
import { ReplayPlayer } from '../replay/ReplayPlayer';

/** Two matches in the same conditions, with new in a seat and then old in it. */
export function SideBySideScreen({ matchIds }: { readonly matchIds: readonly [number, number] }) {
  const [left, right] = [useMatch(matchIds[0]), useMatch(matchIds[1])];
  const [first, second] = [left.data?.replay, right.data?.replay];
  const playbacks = useMemo(
    () => first && second && ([open(first), open(second)] as const),
    [first, second],
  );
  const query = {
    data: playbacks,
    error: left.error ?? right.error,
    refetch: () => Promise.all([left.refetch(), right.refetch()]),
  };
  const opened = playbacks?.[0];
  return (
    <Screen
      title="Side by side"
      subtitle={opened instanceof Playback && second && factsOf(opened, second)}
      onBack={goBack}
    >
      <Loaded query={query}>
        {([own, other]) => (
          <SimpleGrid cols={2} h="100%">
            <Half matchId={matchIds[0]} playback={own} />
            <Half matchId={matchIds[1]} playback={other} />
          </SimpleGrid>
        )}
      </Loaded>
    </Screen>
  );
}

interface HalfProps {
  readonly matchId: number;
  readonly playback: Playback | InputError;
}

function Half({ matchId, playback }: HalfProps) {
  if (playback instanceof InputError) return <Alert color="red">{playback.message}</Alert>;
  const lineUp = playback.replay.bots.map(({ name }) => name).join(' vs ');
  return (
    <Stack component="section" aria-label={lineUp} gap={4} miw={0} mih={0}>
      <Text fw={700} title={lineUp} truncate flex="none">
        {lineUp}
      </Text>
      <div style={{ flex: 1, minHeight: 0 }}>
        <ReplayPlayer playback={playback} matchId={matchId} playsAtOnce />
      </div>
    </Stack>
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

function factsOf({ game, replay, turns }: Playback, other: Replay): string {
  const step = partingStep(replay, other);
  const parting =
    step === null
      ? 'Every reply is the same'
      : `The replies first differ in ${game.vocabulary.turn} ${turns[step + 1] ?? turns.at(-1)}`;
  return [parting, replay.map?.name, `seed ${replay.seed}`].filter(Boolean).join(' · ');
}
