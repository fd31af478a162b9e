import { Button, Stack } from '@mantine/core';
import type { ComparisonDetail } from '@shared/ipc/lab';
import { describeSize } from '@shared/lab/plan';
import { aspects } from '@shared/lab/report';
import type { Selection } from '@shared/lab/selection';
import { IconColumns2, IconPlayerPauseFilled, IconPlayerPlayFilled } from '@tabler/icons-react';
import { useJob } from '@renderer/api/jobs';
import { goBack, openRoute } from '@renderer/navigation/routes';
import { RefereeFailureNotice } from '@renderer/parts/playing/RefereeFailureNotice';
import { GuardedButton } from '@renderer/ui/GuardedButton';
import { Loaded } from '@renderer/ui/Loaded';
import { Screen } from '@renderer/ui/Screen';
import { LineUp } from '@renderer/viewer/player/LineUp';
import { useComparison, usePlayMore, useRunComparison } from '../queries';
import { BreakdownPanel } from './BreakdownPanel';
import { DuelsScreen } from './DuelsScreen';
import { FaultsPanel } from './FaultsPanel';
import { VerdictPanel } from './VerdictPanel';
import { WarningsPanel } from './WarningsPanel';

interface ComparisonScreenProps {
  readonly id: number;
  /** With one, the matches behind that figure are shown. */
  readonly selection?: Selection;
}

export function ComparisonScreen({ id, selection }: ComparisonScreenProps) {
  return (
    <Loaded query={useComparison(id)}>
      {(comparison) =>
        selection ? (
          <DuelsScreen comparison={comparison} selection={selection} />
        ) : (
          <Report comparison={comparison} />
        )
      }
    </Loaded>
  );
}

function Report({ comparison }: { readonly comparison: ComparisonDetail }) {
  const { id, plan, report, verdict } = comparison;
  const { runner, isRunning, cancel } = useJob(
    { kind: 'comparison', id },
    { mayRunElsewhere: verdict === null },
  );
  const run = useRunComparison();
  const playMore = usePlayMore(comparison);
  const select = (selection: Selection) => openRoute({ screen: 'comparison', id, selection });
  const size = `${plan.marginElo === null ? '' : 'up to '}${describeSize(plan)}`;
  const RunIcon = isRunning ? IconPlayerPauseFilled : IconPlayerPlayFilled;

  return (
    <Screen
      title={<LineUp bots={[{ name: plan.new.label }, { name: plan.old.label }]} />}
      subtitle={[plan.game.name, size, `seed ${plan.seed}`].join(' · ')}
      onBack={goBack}
      actions={
        <>
          <Button
            variant="default"
            leftSection={<IconColumns2 size={18} />}
            onClick={() => select({ isDiffering: true })}
          >
            Where they differ
          </Button>
          {report.ending === null && (
            <GuardedButton
              objection={
                runner === 'elsewhere'
                  ? 'This comparison is running in a terminal. Pause it there, with Ctrl+C.'
                  : null
              }
              leftSection={<RunIcon size={16} />}
              onClick={() => (isRunning ? cancel() : run(id))}
            >
              {isRunning ? 'Pause' : 'Resume'}
            </GuardedButton>
          )}
        </>
      }
    >
      <Stack>
        <RefereeFailureNotice job={{ kind: 'comparison', id }} onResume={() => run(id)} />
        <VerdictPanel
          comparison={comparison}
          runner={runner}
          onSelect={select}
          onPlayMore={playMore}
        />
        <FaultsPanel comparison={comparison} />
        {aspects.map((aspect) => {
          const rows = report.breakdowns[aspect];
          return (
            rows.length > 1 && (
              <BreakdownPanel
                key={aspect}
                plan={plan}
                aspect={aspect}
                rows={rows}
                onSelect={select}
              />
            )
          );
        })}
        {report.blocks > 0 && <WarningsPanel comparison={comparison} onSelect={select} />}
      </Stack>
    </Screen>
  );
}
