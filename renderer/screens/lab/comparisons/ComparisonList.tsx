import { Button, Text, UnstyledButton } from '@mantine/core';
import type { ComparisonRecord } from '@shared/ipc/lab';
import { plannedMatches } from '@shared/lab/plan';
import { counted } from '@shared/words';
import { IconPlus, IconScale } from '@tabler/icons-react';
import { call } from '@renderer/api/bridge';
import { useJob } from '@renderer/api/jobs';
import { openRoute } from '@renderer/navigation/routes';
import { ArchivableList, ArchivableRow } from '@renderer/parts/lab/ArchivableList';
import classes from '@renderer/parts/lab/Lab.module.css';
import { useChosenGame } from '@renderer/parts/setup/chosen-game';
import { BotsInOtherGames } from '@renderer/parts/setup/OtherGames';
import { formatMoment } from '@renderer/ui/dates';
import { EmptyState } from '@renderer/ui/EmptyState';
import { Loaded } from '@renderer/ui/Loaded';
import { useArchive } from '@renderer/ui/use-archive';
import { useComparisons } from '../queries';
import { ContenderName } from './ContenderName';
import { headlineOf, toneOf } from './headline';

const runnerWords = { here: 'Playing', elsewhere: 'Running in a terminal', nobody: 'Paused' };

export function ComparisonList() {
  const game = useChosenGame();
  const query = useComparisons(game.id);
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
            text="One match proves little. Play many matches on the same seeds, to see whether a difference is real or only luck."
          >
            {begin}
            <BotsInOtherGames />
          </EmptyState>
        ) : (
          <ArchivableList items={comparisons} begin={begin}>
            {(comparison) => <ComparisonRow key={comparison.id} comparison={comparison} />}
          </ArchivableList>
        )
      }
    </Loaded>
  );
}

function ComparisonRow({ comparison }: { readonly comparison: ComparisonRecord }) {
  const { id, plan, verdict, matchesPlayed, createdAt, isArchived } = comparison;
  const { runner } = useJob({ kind: 'comparison', id }, { mayRunElsewhere: verdict === null });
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
    <ArchivableRow isArchived={isArchived} onArchive={archive}>
      <UnstyledButton
        className={`${classes.opener} ${classes.comparison}`}
        onClick={() => openRoute({ screen: 'comparison', id })}
      >
        <ContenderName plan={plan} side="new" size={36} />
        <ContenderName plan={plan} side="old" size={36} />
        <div>
          <Text
            fw={700}
            className={classes.toned}
            data-verdict={verdict && toneOf(verdict)}
            truncate
          >
            {verdict ? headlineOf(verdict) : runnerWords[runner]}
          </Text>
          <Text size="xs" c="dimmed" truncate>
            {facts.filter(Boolean).join(' · ')}
          </Text>
        </div>
      </UnstyledButton>
    </ArchivableRow>
  );
}
