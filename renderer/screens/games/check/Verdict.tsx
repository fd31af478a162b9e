import { Button, Group, Progress, Stack, Text } from '@mantine/core';
import type { PackFinding } from '@shared/debugging/pack-check';
import type { CheckReport, PackChange } from '@shared/ipc/games';
import type { JobKey } from '@shared/records/jobs';
import { counted } from '@shared/words';
import { IconCircleCheckFilled, IconCircleXFilled } from '@tabler/icons-react';
import { useJob, useProgress } from '@renderer/api/jobs';
import { replaceRoute } from '@renderer/navigation/routes';
import classes from './Check.module.css';

const changes: Record<PackChange, string> = {
  'new-game':
    'This save has a new id, so it was added as a new game, which now follows the folder.',
  'new-version': 'This save is now the newest version.',
  unchanged: 'The library has this version.',
};

interface VerdictProps {
  readonly report: CheckReport;
  readonly isFollowed: boolean;
}

export function Verdict({ report, isFollowed }: VerdictProps) {
  const { game, faults, warnings, matchesPlayed, checkedAt, change } = report;
  const hasPassed = faults.length === 0;
  const Icon = hasPassed ? IconCircleCheckFilled : IconCircleXFilled;
  return (
    <>
      <Group gap="sm" wrap="nowrap">
        <Icon size={40} color={`var(--mantine-color-${hasPassed ? 'teal' : 'red'}-6)`} />
        <div>
          <Text component="output" display="block" size="xl" fw={800} lh={1.2}>
            {hasPassed ? 'Passed' : 'Failed'}
          </Text>
          <Text size="xs" c="dimmed">
            {new Date(checkedAt).toLocaleTimeString()}
          </Text>
        </div>
      </Group>
      {change && <Text size="sm">{changes[change]}</Text>}
      {hasPassed && (
        <Text size="sm" c="dimmed">
          The referee played {counted(matchesPlayed, 'match', 'matches')}. It coped with bots that
          crash, hang or print rubbish, and gave the same frames for the same seed and replies.
        </Text>
      )}
      {change === 'new-game' && game && (
        <Button onClick={() => replaceRoute({ screen: 'game-check', game: game.id })}>
          Open the new game
        </Button>
      )}
      {!hasPassed && isFollowed && (
        <Text size="sm">This save was not added. Matches still use the version before it.</Text>
      )}
      {faults.map((finding, index) => (
        <Finding key={index} finding={finding} kind="fault" />
      ))}
      {warnings.length > 0 && <h2 className="eyebrow">{counted(warnings.length, 'warning')}</h2>}
      {warnings.map((finding, index) => (
        <Finding key={index} finding={finding} kind="warning" />
      ))}
    </>
  );
}

function Finding({ finding, kind }: { readonly finding: PackFinding; readonly kind: string }) {
  return (
    <div className={classes.finding} data-kind={kind}>
      {finding.message}
      {finding.output && <pre>{finding.output}</pre>}
    </div>
  );
}

export function CheckProgress({ job }: { readonly job: JobKey }) {
  const { done, total } = useProgress(job) ?? { done: 0, total: 1 };
  const { cancel } = useJob(job);
  return (
    <Stack gap={6}>
      <Group justify="space-between" wrap="nowrap">
        <Text size="sm" fw={650}>
          Checking… {done > 0 && counted(done, 'match', 'matches')}
        </Text>
        <Button size="compact-sm" variant="default" flex="none" onClick={cancel}>
          Cancel
        </Button>
      </Group>
      <Progress value={(100 * done) / total} animated aria-label="Checking" />
    </Stack>
  );
}
