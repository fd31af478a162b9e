import { IconTable } from '@tabler/icons-react';
import { EmptyState } from '@renderer/ui/EmptyState';
import { Panel } from '@renderer/ui/Panel';
import { RunControl } from '../../RunControl';
import { useNight } from '../night-context';

/** Stands in for a report until there is a match to report. */
export function NoResults({ title, text }: { readonly title: string; readonly text: string }) {
  const { id, bracket } = useNight();
  return (
    <Panel title={title}>
      <EmptyState icon={IconTable} title="No results yet" text={text}>
        {!bracket.isFinished && <RunControl id={id} isUnstarted />}
      </EmptyState>
    </Panel>
  );
}
