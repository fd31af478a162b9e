import { Button, Group, MultiSelect, NumberInput, Progress, Stack, Text } from '@mantine/core';
import { balanceSeeds } from '@shared/ipc/map-judging';
import type { JobKey } from '@shared/records/jobs';
import { counted, quoted } from '@shared/words';
import { IconScale } from '@tabler/icons-react';
import { useJob, useProgress } from '@renderer/api/jobs';
import { createDraft } from '@renderer/parts/setup/drafts';
import { nameChoices } from '@renderer/parts/setup/entry-choice';
import { GuardedButton } from '@renderer/ui/GuardedButton';
import { Panel } from '@renderer/ui/Panel';
import { BalanceFinding } from './BalanceFinding';
import type { Subject } from './subject';
import type { useBalanceCheck } from './use-map-jobs';

const useChoices = createDraft<{
  /** None stands for all. */
  readonly entryIds: readonly string[];
  readonly seeds: number | string;
}>({ entryIds: [], seeds: balanceSeeds.standard });

interface BalancePanelProps extends Subject {
  readonly check: ReturnType<typeof useBalanceCheck>;
}

export function BalancePanel({
  game,
  map,
  starts,
  objection,
  entries,
  regulars,
  check,
}: BalancePanelProps) {
  const [choices, change] = useChoices(game);
  const job = { kind: 'balance-check', id: game.id } as const;
  const { isRunning } = useJob(job);
  const chosen = entries.filter(({ id }) => choices.entryIds.includes(String(id)));
  const versionIds = (chosen.length > 0 ? chosen : regulars).map(({ current }) => current.id);
  const everyone = `All ${regulars.length}${regulars.length < entries.length ? ' that work' : ''}`;
  const seeds = Number(choices.seeds);
  const { min, max } = balanceSeeds;
  const seedsObjection =
    seeds >= min && seeds <= max ? null : `Choose ${min} to ${counted(max, 'seed')}.`;
  return (
    <Panel title="Balance">
      <Group gap={6} wrap="nowrap" align="start">
        <MultiSelect
          label="Bots"
          size="xs"
          flex={1}
          miw={0}
          searchable
          limit={100}
          nothingFoundMessage="No such bot"
          placeholder={chosen.length > 0 ? undefined : everyone}
          data={nameChoices(entries)}
          value={chosen.map(({ id }) => String(id))}
          onChange={(entryIds) => change({ entryIds })}
        />
        <NumberInput
          label="Seeds"
          size="xs"
          w={72}
          min={min}
          max={max}
          allowDecimal={false}
          value={choices.seeds}
          onChange={(value) => change({ seeds: value })}
        />
      </Group>
      {isRunning ? (
        <BalanceProgress job={job} planned={seeds * starts} otherMap={check.otherMap} />
      ) : (
        <Stack gap={6}>
          <Text size="xs" c="dimmed">
            {seedsObjection ??
              `${counted(seeds, 'seed')} × ${starts} seatings = ${counted(seeds * starts, 'match', 'matches')}`}
          </Text>
          <GuardedButton
            variant="default"
            objection={objection ?? seedsObjection}
            loading={check.isPending}
            leftSection={<IconScale size={16} />}
            onClick={() =>
              check.start({ game: game.id, map, versionIds, seed: null, seeds, starts })
            }
          >
            Check balance
          </GuardedButton>
        </Stack>
      )}
      {check.finding && (!isRunning || check.otherMap !== null) && (
        <BalanceFinding {...check.finding} current={map} />
      )}
    </Panel>
  );
}

interface BalanceProgressProps {
  readonly job: JobKey;
  readonly planned: number;
  readonly otherMap: string | null;
}

function BalanceProgress({ job, planned, otherMap }: BalanceProgressProps) {
  const { done, total } = useProgress(job) ?? { done: 0, total: planned };
  const { cancel } = useJob(job);
  return (
    <Group gap="sm" wrap="nowrap">
      <Stack gap={6} flex={1}>
        <Text size="xs">
          {otherMap !== null && `Checking another map, ${quoted(otherMap)}: `}
          {done} of {counted(total, 'match', 'matches')}
        </Text>
        <Progress value={(100 * done) / total} aria-label="Matches played" />
      </Stack>
      <Button variant="default" size="xs" onClick={cancel}>
        Cancel
      </Button>
    </Group>
  );
}
