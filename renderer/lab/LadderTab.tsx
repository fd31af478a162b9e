import { Button, Group, NumberInput, Progress, Stack, Switch, Table, Text } from '@mantine/core';
import type { Game } from '@shared/games/game';
import { labLimits, ladderJob, type Rung } from '@shared/ipc/lab';
import type { EntryRecord } from '@shared/ipc/records';
import { z95 } from '@shared/stats/estimate';
import { averageElo } from '@shared/stats/ratings';
import { counted } from '@shared/words';
import { IconLadder, IconPlayerPlayFilled } from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';
import { call } from '../api/bridge';
import { Competitor } from '../components/Competitor';
import { EmptyState } from '../components/EmptyState';
import { GuardedButton } from '../components/GuardedButton';
import { Loaded } from '../components/Loaded';
import { VirtualTable } from '../components/VirtualTable';
import { openRoute } from '../navigation/routes';
import { useActiveEntries, useChosenGame } from '../setup/chosen-game';
import { createDraft } from '../setup/drafts';
import { NoEntries } from '../setup/NoEntries';
import { Figure } from './Figure';
import { IntervalBar } from './IntervalBar';
import { useLabActivity, useLadder } from './queries';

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
      <Progress aria-label="Progress" w="14rem" value={(100 * progress.played) / progress.total} />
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

interface RungsProps {
  readonly rungs: readonly Rung[];
  readonly entries: readonly EntryRecord[];
}

function Rungs({ rungs, entries }: RungsProps) {
  const byId = new Map(entries.map((entry) => [entry.id, entry]));
  const shown = rungs.flatMap((rung) => {
    const entry = byId.get(rung.entryId);
    return entry ? [{ ...rung, entry, reach: z95 * rung.standardError }] : [];
  });
  if (shown.length === 0) {
    return (
      <EmptyState
        icon={IconLadder}
        title="Nobody is rated yet"
        text="Every match of this game counts: tournaments, comparisons and quick matches. Play more to fill the ladder."
      >
        {null}
      </EmptyState>
    );
  }
  const span = 2 * Math.max(...shown.map(({ elo, reach }) => Math.abs(elo - averageElo) + reach));
  const along = (elo: number) => 0.5 + (elo - averageElo) / span;
  const head = (
    <>
      <Table.Th w="3rem">Rank</Table.Th>
      <Table.Th>Bot</Table.Th>
      <Table.Th w="9rem">Elo (95%)</Table.Th>
      <Table.Th w="36%" ta="center">
        Likely range, around 1500
      </Table.Th>
      <Table.Th w="6rem" ta="right">
        Matches
      </Table.Th>
    </>
  );
  return (
    <Stack className="panel" flex={1} p="sm">
      <VirtualTable label="Ladder" head={head} rows={shown}>
        {({ entry, versionNumber, elo, reach, matches }) => (
          <>
            <Table.Td fw={700}>{shown.findIndex((other) => other.elo === elo) + 1}</Table.Td>
            <Table.Td>
              <Competitor
                entry={entry}
                label={versionNumber === null ? entry.name : `${entry.name} v${versionNumber}`}
              />
            </Table.Td>
            <Table.Td>
              <b>{Math.round(elo)}</b>{' '}
              <Text span size="sm" c="dimmed">
                ± {Math.round(reach)}
              </Text>
            </Table.Td>
            <Table.Td>
              <IntervalBar low={along(elo - reach)} share={along(elo)} high={along(elo + reach)} />
            </Table.Td>
            <Table.Td ta="right">
              <Figure
                of={entry.name}
                onOpen={() => openRoute({ screen: 'ladder-matches', entryId: entry.id })}
              >
                {matches}
              </Figure>
            </Table.Td>
          </>
        )}
      </VirtualTable>
    </Stack>
  );
}
