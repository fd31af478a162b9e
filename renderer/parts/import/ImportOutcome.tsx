import { Alert, List } from '@mantine/core';
import type { ImportReport, SavedVersion } from '@shared/records/entries';
import { counted } from '@shared/words';
import { IconAlertTriangle, IconCheck } from '@tabler/icons-react';
import { useImport } from './import-store';

const outcomes: Record<SavedVersion['change'], string> = {
  'new-entry': 'added',
  'new-version': 'updated to a new version',
  unchanged: 'already here',
  'older-version': 'already here as a version that is not current',
};

/** How the last import went. `isBrief` is for a screen that lists the refusals itself. */
export function ImportOutcome({ isBrief = false }: { readonly isBrief?: boolean }) {
  const report = useImport((state) => state.report);
  if (!report) return null;
  const hasRefusals = report.refused.length > 0;
  return (
    <Alert
      flex="none"
      variant="default"
      icon={
        hasRefusals ? <IconAlertTriangle color="var(--live)" /> : <IconCheck color="var(--good)" />
      }
      title={summarise(report)}
      withCloseButton
      closeButtonLabel="Dismiss"
      onClose={() => useImport.setState({ report: null })}
    >
      {hasRefusals && !isBrief && (
        <List size="sm" style={{ overflowWrap: 'anywhere' }}>
          {report.refused.map((message, index) => (
            <List.Item key={index}>{message}</List.Item>
          ))}
        </List>
      )}
    </Alert>
  );
}

function summarise({ added, refused }: ImportReport): string {
  const tallies = Object.entries(outcomes).map(([change, outcome]) => ({
    count: added.filter((item) => item.change === change).length,
    outcome,
  }));
  return [...tallies, { count: refused.length, outcome: 'refused' }]
    .filter(({ count }) => count > 0)
    .map(({ count, outcome }) => `${counted(count, 'bot')} ${outcome}`)
    .join(', ');
}
