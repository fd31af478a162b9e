import { Button, Group, Text } from '@mantine/core';
import {
  checkNames,
  type Finding,
  type Occasion,
  type Remedy,
  statusNames,
  summarise,
} from '@shared/records/readiness';
import {
  IconAlertTriangleFilled,
  IconCircleCheckFilled,
  IconCircleXFilled,
  IconHelpCircle,
  IconRefresh,
} from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useRef } from 'react';
import { call } from '@renderer/api/bridge';
import classes from './Readiness.module.css';

const icons = {
  problem: IconCircleXFilled,
  warning: IconAlertTriangleFilled,
  unchecked: IconHelpCircle,
  ok: IconCircleCheckFilled,
};

const remedyLabels: Record<Remedy['kind'], string> = {
  settings: 'Go to Settings',
  room: 'Go to the room',
  entries: 'Go to Entries',
  'approve-pack': 'Read and approve…',
};

interface RemedyProps {
  readonly onRemedy: (remedy: Remedy) => void;
}

export function ReadinessReport({
  occasion,
  onRemedy,
}: RemedyProps & { readonly occasion: Occasion }) {
  const wasLacking = useRef(false);
  const { data, error, isFetching, refetch } = useQuery({
    queryKey: ['readiness', occasion],
    async queryFn() {
      // A language or the sandbox may have been installed since the last check.
      if (wasLacking.current) await call('listRuntimes', { searchAgain: true });
      const findings = await call('checkReadiness', occasion);
      wasLacking.current = findings.some(isLacking);
      return findings;
    },
    gcTime: 0,
  });
  const findings = error ? [] : (data ?? []);
  const outcome = error ? `Could not check. ${error.message}` : summarise(findings);
  return (
    <>
      <Group justify="space-between" wrap="nowrap" mb="xs">
        {/* With no spinner, which would add to the load that is being measured. */}
        <Text component="output" size="lg" fw={750}>
          {isFetching ? 'Checking…' : outcome}
        </Text>
        <Button
          variant="default"
          flex="none"
          leftSection={<IconRefresh size={16} />}
          onClick={() => void refetch({ cancelRefetch: false })}
        >
          Check again
        </Button>
      </Group>
      {isFetching && findings.length === 0 && (
        <Text size="sm" c="dimmed">
          Ringside tests each language once, and waits for a free core to measure the timing.
        </Text>
      )}
      <ul className={classes.findings} aria-busy={isFetching}>
        {Object.keys(statusNames)
          .flatMap((wanted) => findings.filter(({ status }) => status === wanted))
          .map((finding, index) => (
            <FindingRow key={index} finding={finding} onRemedy={onRemedy} />
          ))}
      </ul>
    </>
  );
}

function isLacking({ check, status }: Finding): boolean {
  return (check === 'languages' || check === 'sandbox') && status !== 'ok';
}

function FindingRow({ finding, onRemedy }: RemedyProps & { readonly finding: Finding }) {
  const { check, status, message, fix, remedy } = finding;
  const Icon = icons[status];
  return (
    <li className={classes.finding} data-status={status}>
      <Icon size={20} title={statusNames[status]} />
      <b>{checkNames[check]}</b>
      <div className={classes.words}>
        <p>{message}</p>
        {fix && <p className={classes.fix}>{fix}</p>}
      </div>
      {remedy && (
        <Button variant="default" size="xs" onClick={() => onRemedy(remedy)}>
          {remedyLabels[remedy.kind]}
        </Button>
      )}
    </li>
  );
}
