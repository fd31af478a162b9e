import { Button, Group, NumberInput, Progress, Stack, Switch, Text } from '@mantine/core';
import type { Game } from '@shared/games/game';
import { labLimits, ladderJob } from '@shared/ipc/lab';
import { counted } from '@shared/words';
import { IconPlayerPlayFilled } from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';
import { call } from '@renderer/api/bridge';
import { useActiveEntries, useChosenGame } from '@renderer/parts/setup/chosen-game';
import { createDraft } from '@renderer/parts/setup/drafts';
import { NoEntries } from '@renderer/parts/setup/NoEntries';
import { GuardedButton } from '@renderer/ui/GuardedButton';
import { Loaded } from '@renderer/ui/Loaded';
import { useLabActivity, useLadder } from '../queries';
import { Rungs } from './Rungs';

const useLadderDraft = createDraft({ seeds: 20 as number | string, isByVersion: false });

export function LadderTab() {
  const { game } = useChosenGame();
  const [{ isByVersion }, change] = useLadderDraft(game);
  const entries = useActiveEntries(game).data;
  const query = useLadder(game.id, isByVersion);
  if (entries?.length === 0) return <NoEntries game={game} />;
  const play = <PlayControls game={game} entryCount={entries?.length ?? 0} />;

  return (
    <Stack h="100%" gap="sm">
      <Group justify="space-between" p={4}>
        {play}
        <Switch
          label="Rate each version apart"
          checked={isByVersion}
          onChange={(event) => change({ isByVersion: event.currentTarget.checked })}
        />
      </Group>
      <Loaded query={query}>{(rungs) => <Rungs rungs={rungs} entries={entries ?? []} />}</Loaded>
    </Stack>
  );
}

function PlayControls({ game, entryCount }: { readonly game: Game; readonly entryCount: number }) {
  const [{ seeds }, change] = useLadderDraft(game);
  const progress = useLabActivity().ladders.find((ladder) => ladder.game === game.id);
  const pairs = Number(seeds);
  const play = useMutation({ mutationFn: () => call('playLadder', { game: game.id, pairs }) });
  const stop = useMutation({ mutationFn: () => call('cancelJob', { jobId: ladderJob(game.id) }) });
  const objection =
    (entryCount < 2 ? 'A ladder needs at least two bots.' : null) ??
    (pairs < 1 ? 'Give it at least one seed.' : null);

  return progress ? (
    <Group gap="sm">
      <Button variant="default" onClick={() => stop.mutate()}>
        Stop
      </Button>
      <Progress
        aria-label="Progress"
        w="14rem"
        bg="var(--line)"
        value={(100 * progress.played) / progress.total}
      />
      <Text size="sm" c="dimmed">
        {progress.played} of {counted(progress.total, 'match', 'matches')}
      </Text>
    </Group>
  ) : (
    <Group gap="sm">
      <GuardedButton
        objection={objection}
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
