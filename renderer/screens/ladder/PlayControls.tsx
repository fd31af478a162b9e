import { Button, Group, NumberInput, Progress, Text } from '@mantine/core';
import { notifications } from '@mantine/notifications';
import type { Game } from '@shared/games/game';
import { describeLeftOut, type LeftOut, matchKindNames } from '@shared/lab/ladder';
import { labLimits } from '@shared/lab/limits';
import { counted } from '@shared/words';
import { IconPlayerPlayFilled } from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';
import { call } from '@renderer/api/bridge';
import { useJob, useProgress } from '@renderer/api/jobs';
import { createDraft } from '@renderer/parts/setup/drafts';
import { GuardedButton } from '@renderer/ui/GuardedButton';
import { useLadderRules } from './queries';

const mostNamed = 3;
const useSeeds = createDraft({ seeds: 20 as number | string });

interface PlayControlsProps {
  readonly game: Game;
  readonly entryCount: number;
}

export function PlayControls({ game, entryCount }: PlayControlsProps) {
  const [{ seeds }, change] = useSeeds(game);
  const [rules] = useLadderRules(game);
  const job = { kind: 'ladder', id: game.id } as const;
  const progress = useProgress(job);
  const { cancel } = useJob(job);
  const pairs = Number(seeds);
  const play = useMutation({
    meta: { failure: 'Could not play the ladder’s matches' },
    mutationFn: () => call('playLadder', { game: game.id, pairs }),
    onSuccess: tellLeftOut,
  });

  function objection(): string | null {
    if (entryCount < 2) return 'A ladder needs at least two bots.';
    if (!rules.counted.includes('ladder'))
      return `These matches would not count. Tick “${matchKindNames.ladder}” first.`;
    return pairs < 1 ? 'Choose at least one seed.' : null;
  }

  return progress ? (
    <Group gap="sm">
      <Button variant="default" onClick={cancel}>
        Stop
      </Button>
      <Progress
        aria-label="Progress"
        w="14rem"
        bg="var(--line)"
        value={(100 * progress.done) / progress.total}
      />
      <Text size="sm" c="dimmed">
        {progress.done} of {counted(progress.total, 'match', 'matches')}
      </Text>
    </Group>
  ) : (
    <Group gap="sm">
      <GuardedButton
        objection={objection()}
        leftSection={<IconPlayerPlayFilled size={16} />}
        onClick={() => play.mutate()}
      >
        Play more
      </GuardedButton>
      <NumberInput
        aria-label="Seeds"
        w="5.5rem"
        min={1}
        max={labLimits.matches / 2}
        allowDecimal={false}
        allowNegative={false}
        value={seeds}
        onChange={(value) => change({ seeds: value })}
      />
      <Text size="sm" c="dimmed">
        seeds × 2 {game.seats.max === 1 ? 'bots' : 'seats'} ={' '}
        {counted(2 * pairs, 'match', 'matches')}
      </Text>
    </Group>
  );
}

/** A job that was stopped has no answer. */
function tellLeftOut(leftOut: readonly LeftOut[] | null): void {
  if (!leftOut?.length) return;
  const lines = leftOut.slice(0, mostNamed).map(describeLeftOut);
  if (leftOut.length > mostNamed) lines.push(`And ${leftOut.length - mostNamed} more.`);
  notifications.show({
    color: 'orange',
    title: `${counted(leftOut.length, 'bot')} did not play`,
    message: lines.map((line, index) => <div key={index}>{line}</div>),
  });
}
