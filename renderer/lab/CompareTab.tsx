import { Button, Group, Stack, Text, UnstyledButton } from '@mantine/core';
import type { ComparisonRecord } from '@shared/ipc/lab';
import { plannedMatches } from '@shared/lab/plan';
import { counted } from '@shared/words';
import { IconArchive, IconArchiveOff, IconPlus, IconScale } from '@tabler/icons-react';
import { useState } from 'react';
import { call } from '../api/bridge';
import { ArchivedSwitch } from '../components/ArchivedSwitch';
import { Competitor } from '../components/Competitor';
import { formatMoment } from '../components/dates';
import { EmptyState } from '../components/EmptyState';
import { IconButton } from '../components/IconButton';
import { InBatches } from '../components/InBatches';
import { Loaded } from '../components/Loaded';
import { useArchive } from '../components/use-archive';
import { openRoute } from '../navigation/routes';
import { useChosenGame } from '../setup/chosen-game';
import { headlineOf } from './headline';
import classes from './Lab.module.css';
import { useComparisonRunner, useComparisons } from './queries';

const runnerWords = { here: 'Playing', elsewhere: 'Running in a terminal', nobody: 'Paused' };

export function CompareTab() {
  const { game } = useChosenGame();
  const query = useComparisons(game.id);
  const [showsArchived, setShowsArchived] = useState(false);
  const begin = (
    <Button
      leftSection={<IconPlus size={18} />}
      onClick={() => openRoute({ screen: 'new-comparison' })}
    >
      New comparison
    </Button>
  );
  return (
    <Loaded query={query}>
      {(comparisons) =>
        comparisons.length === 0 ? (
          <EmptyState
            icon={IconScale}
            title="Is the new version better?"
            text="One match proves little. Play many on shared seeds, and get a verdict that luck cannot explain."
          >
            {begin}
          </EmptyState>
        ) : (
          <Stack gap="xs">
            <Group p={4}>{begin}</Group>
            <InBatches
              items={comparisons.filter(({ isArchived }) => showsArchived || !isArchived)}
              size={10}
            >
              {(shown) =>
                shown.map((comparison) => (
                  <ComparisonRow key={comparison.id} comparison={comparison} />
                ))
              }
            </InBatches>
            <ArchivedSwitch
              count={comparisons.filter(({ isArchived }) => isArchived).length}
              isOn={showsArchived}
              onChange={setShowsArchived}
            />
          </Stack>
        )
      }
    </Loaded>
  );
}

function ComparisonRow({ comparison }: { readonly comparison: ComparisonRecord }) {
  const { id, plan, verdict, matchesPlayed, createdAt, isArchived } = comparison;
  const runner = useComparisonRunner(comparison);
  const archive = useArchive(`comparison ${id}`, 'The comparison was archived.', (to) =>
    call('archiveComparison', { id, isArchived: to }),
  );
  const total = counted(verdict ? matchesPlayed : plannedMatches(plan), 'match', 'matches');
  const facts = [
    verdict ? total : `${matchesPlayed} of ${total}`,
    plan.field.length > 0 && `against ${counted(plan.field.length, 'opponent')}`,
    formatMoment(createdAt),
  ];
  return (
    <Group className="panel" gap={0} pr="sm" wrap="nowrap">
      <UnstyledButton
        className={classes.row}
        onClick={() => openRoute({ screen: 'comparison', id })}
      >
        <Competitor entry={plan.new} label={plan.new.label} size={36} detail="New" />
        <Competitor entry={plan.old} label={plan.old.label} size={36} detail="Old" />
        <div>
          <Text fw={700} className={classes.toned} data-verdict={verdict?.kind} truncate>
            {verdict ? headlineOf(verdict) : runnerWords[runner]}
          </Text>
          <Text size="xs" c="dimmed" truncate>
            {facts.filter(Boolean).join(' · ')}
          </Text>
        </div>
      </UnstyledButton>
      <IconButton
        icon={isArchived ? IconArchiveOff : IconArchive}
        label={isArchived ? 'Restore' : 'Archive'}
        onClick={() => archive(!isArchived)}
      />
    </Group>
  );
}
