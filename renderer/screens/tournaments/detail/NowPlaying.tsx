import { Button, Group, Progress, Stack, Text, UnstyledButton } from '@mantine/core';
import { forecastOf } from '@shared/tournament/forecast';
import { isPlayedAlone } from '@shared/tournament/plan';
import { counted } from '@shared/words';
import { IconUserPlus } from '@tabler/icons-react';
import { useMemo } from 'react';
import { useLiveMatches, useStorageProblem } from '@renderer/api/jobs';
import { describeTurn } from '@renderer/parts/playing/describe-turn';
import { PlayMark } from '@renderer/parts/playing/PlayMark';
import { LiveMark } from '@renderer/ui/LiveMark';
import { Panel } from '@renderer/ui/Panel';
import { useCurrentTournament } from './current-tournament';
import classes from './Tournament.module.css';

/** How far the tournament has come, what is being played, and whose reply is due. */
export function NowPlaying({ isUnstarted }: { readonly isUnstarted: boolean }) {
  const { bracket, isRunning, isRunElsewhere, isShowUnderWay, propose } = useCurrentTournament();
  const { turnout } = useMemo(() => forecastOf(bracket.plan), [bracket.plan]);
  const { decided, total } = useMemo(() => {
    // Byes would make a tournament look begun before its first match.
    const fewest = isPlayedAlone(bracket.plan) ? 1 : 2;
    const contested = bracket.ties.filter(({ tie }) => (turnout.get(tie.id) ?? 0) >= fewest);
    return { decided: contested.filter(({ places }) => places).length, total: contested.length };
  }, [bracket, turnout]);
  return (
    <Panel
      title="Progress"
      actions={
        isShowUnderWay ? (
          <LiveMark label="Show under way" />
        ) : isRunning || isRunElsewhere ? (
          <PlayMark />
        ) : (
          <span className="eyebrow">{isUnstarted ? 'Not started' : 'Paused'}</span>
        )
      }
    >
      <Progress
        aria-label="Progress of the tournament"
        value={(100 * decided) / Math.max(total, 1)}
      />
      <Group gap="xs" wrap="nowrap">
        <Text size="xs" c="dimmed" flex={1}>
          {decided} of{' '}
          {isPlayedAlone(bracket.plan)
            ? `${counted(total, 'entry', 'entries')} finished`
            : `${counted(total, 'tie')} decided`}
        </Text>
        <Button
          variant="default"
          size="xs"
          leftSection={<IconUserPlus size={16} />}
          onClick={() => propose({ kind: 'latecomer' })}
        >
          Add a latecomer…
        </Button>
      </Group>
      {isShowUnderWay && (
        <Text size="sm">This screen and its exports hold only what the room has seen.</Text>
      )}
      {isRunElsewhere && !isShowUnderWay && (
        <Text size="sm">
          This tournament is running in a terminal. Results appear here as they are saved.
        </Text>
      )}
      {isRunning && !isShowUnderWay && <LiveMatches />}
    </Panel>
  );
}

function LiveMatches() {
  const { id, bracket, select } = useCurrentTournament();
  const { game } = bracket.plan;
  const matches = useLiveMatches({ kind: 'tournament', id });
  const problem = useStorageProblem();
  if (problem !== null)
    return (
      <Text size="sm" className={classes.prose}>
        {problem}
      </Text>
    );
  return (
    <Stack gap={4} className={classes.live}>
      {matches.map(({ place, ...match }) => {
        if (!place) return null;
        return (
          <UnstyledButton
            key={`${place.tie} ${place.fixture}`}
            onClick={() => select({ tie: place.tie })}
          >
            <Text size="sm" fw={650} truncate>
              {isPlayedAlone(bracket.plan)
                ? `Run ${place.fixture}`
                : bracket.findTie(place.tie)?.tie.name}
              : {match.names.join(' v ')}
            </Text>
            <Text size="xs" c="dimmed" truncate>
              {describeTurn(game, match)}
            </Text>
          </UnstyledButton>
        );
      })}
    </Stack>
  );
}
