import { Group, SimpleGrid, Stack, Switch, Text } from '@mantine/core';
import { partingStep } from '@shared/lab/parting';
import { Playback } from '@shared/replay/playback';
import { IconArrowsSplit } from '@tabler/icons-react';
import { useEffect, useMemo, useState } from 'react';
import { useMatch } from '@renderer/api/queries';
import { goBack } from '@renderer/navigation/routes';
import { turnActionsFor } from '@renderer/parts/debugging/TurnActions';
import { GuardedButton } from '@renderer/ui/GuardedButton';
import { Loaded } from '@renderer/ui/Loaded';
import { Screen } from '@renderer/ui/Screen';
import { LineUp } from '@renderer/viewer/player/LineUp';
import { openPlayback } from '@renderer/viewer/player/open-playback';
import type { PlaybackClock } from '@renderer/viewer/player/playback-clock';
import { ClockedPlayer } from '@renderer/viewer/player/ReplayPlayer';
import { Unplayable } from '@renderer/viewer/player/Unplayable';
import { usePlaybackClock } from '@renderer/viewer/player/use-playback-clock';

type MatchIds = readonly [number, number];

const title = 'Side by side';
/** In a shorter window, the boards need the room that the details would take. */
const roomyHeight = 900;

/** Two matches in the same conditions, with new in a seat and then old in it. */
export function SideBySideScreen({ matchIds }: { readonly matchIds: MatchIds }) {
  const [left, right] = [useMatch(matchIds[0]), useMatch(matchIds[1])];
  const [first, second] = [left.data?.replay, right.data?.replay];
  const opened = useMemo(
    () => first && second && ([openPlayback(first), openPlayback(second)] as const),
    [first, second],
  );
  if (opened?.[0] instanceof Playback && opened[1] instanceof Playback)
    return <Pair matchIds={matchIds} left={opened[0]} right={opened[1]} />;

  const query = {
    data: opened?.find((one) => one instanceof Error),
    error: left.error ?? right.error,
    refetch: () => Promise.all([left.refetch(), right.refetch()]),
  };
  return (
    <Screen title={title} onBack={goBack}>
      <Loaded query={query}>
        {(error) => (
          <Unplayable title="One of these replays cannot be played" error={error} onBack={goBack} />
        )}
      </Loaded>
    </Screen>
  );
}

interface PairProps {
  readonly matchIds: MatchIds;
  readonly left: Playback;
  readonly right: Playback;
}

function Pair({ matchIds, left, right }: PairProps) {
  const leftClock = usePlaybackClock(left, true);
  const rightClock = usePlaybackClock(right, true);
  const [isLinked, setLinked] = useState(true);
  const [hasDetails, setHasDetails] = useState(innerHeight >= roomyHeight);
  const parting = useMemo(() => partingStep(left.replay, right.replay), [left, right]);
  useEffect(
    () => (isLinked ? link(leftClock, rightClock) : undefined),
    [isLinked, leftClock, rightClock],
  );

  const showParting = () => {
    for (const clock of [leftClock, rightClock]) clock.actOut((parting ?? 0) + 1);
  };
  return (
    <Screen
      title={title}
      subtitle={factsOf(left, parting)}
      onBack={goBack}
      actions={
        <Group wrap="nowrap">
          <Switch
            label="Play together"
            checked={isLinked}
            onChange={(event) => setLinked(event.currentTarget.checked)}
          />
          <Switch
            label="Details"
            checked={hasDetails}
            onChange={(event) => setHasDetails(event.currentTarget.checked)}
          />
          <GuardedButton
            variant="default"
            objection={parting === null ? 'Every reply is the same in both matches.' : null}
            leftSection={<IconArrowsSplit size={18} />}
            onClick={showParting}
          >
            First difference
          </GuardedButton>
        </Group>
      }
    >
      <SimpleGrid cols={2} h="100%">
        <Half clock={leftClock} matchId={matchIds[0]} hasDetails={hasDetails} />
        <Half clock={rightClock} matchId={matchIds[1]} hasDetails={hasDetails} />
      </SimpleGrid>
    </Screen>
  );
}

interface HalfProps {
  readonly clock: PlaybackClock;
  readonly matchId: number;
  readonly hasDetails: boolean;
}

function Half(player: HalfProps) {
  const { bots } = player.clock.playback.replay;
  const lineUp = bots.map(({ name }) => name).join(' vs ');
  return (
    <Stack component="section" aria-label={lineUp} gap={4} miw={0} mih={0}>
      <Text fw={700} flex="none">
        <LineUp bots={bots} />
      </Text>
      <div style={{ flex: 1, minHeight: 0 }}>
        <ClockedPlayer {...player} turnActions={turnActionsFor(player.matchId)} />
      </div>
    </Stack>
  );
}

/** The longer match sets the pace, and the other waits at its end. */
function link(one: PlaybackClock, other: PlaybackClock): () => void {
  return one.playback.lastFrame < other.playback.lastFrame ? one.follow(other) : other.follow(one);
}

function factsOf({ game, replay, turns }: Playback, step: number | null): string {
  const parting =
    step === null
      ? 'Every reply is the same'
      : `The replies first differ in ${game.vocabulary.turn} ${turns[step] ?? turns.at(-1)}`;
  return [parting, replay.map?.name, `seed ${replay.seed}`].filter(Boolean).join(' · ');
}
