import { Button, Group, NumberInput, Progress, Stack, Switch, Text } from '@mantine/core';
import type { Game } from '@shared/games/game';
import { labLimits } from '@shared/ipc/lab';
import { counted } from '@shared/words';
import { IconPlayerPlayFilled } from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';
import { call } from '@renderer/api/bridge';
import { useJob, useProgress } from '@renderer/api/jobs';
import { useActiveEntries, useChosenGame } from '@renderer/parts/setup/chosen-game';
import { createDraft } from '@renderer/parts/setup/drafts';
import { GameSelect } from '@renderer/parts/setup/GamePicker';
import { NoEntries } from '@renderer/parts/setup/NoEntries';
import { GuardedButton } from '@renderer/ui/GuardedButton';
import { Loaded } from '@renderer/ui/Loaded';
import { Screen } from '@renderer/ui/Screen';
import { useLadder } from './queries';
import { Rungs } from './Rungs';

const useLadderDraft = createDraft({ seeds: 20 as number | string, isByVersion: false });

export function LadderScreen() {
  return (
    <Screen
      title="Ladder"
      subtitle="A rating for each bot, from the game’s saved matches."
      actions={<GameSelect />}
    >
      <Ladder />
    </Screen>
  );
}

function Ladder() {
  const game = useChosenGame();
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
          label="Rate each version separately"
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
  const job = { kind: 'ladder', id: game.id } as const;
  const progress = useProgress(job);
  const { cancel } = useJob(job);
  const pairs = Number(seeds);
  const play = useMutation({
    meta: { failure: 'Could not play the ladder’s matches' },
    mutationFn: () => call('playLadder', { game: game.id, pairs }),
  });
  const objection =
    (entryCount < 2 ? 'A ladder needs at least two bots.' : null) ??
    (pairs < 1 ? 'Choose at least one seed.' : null);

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
