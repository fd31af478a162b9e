import { call } from '@renderer/api/bridge';
import { useJob } from '@renderer/api/jobs';
import { MainFilePanel } from '@renderer/parts/entries/MainFilePanel';
import { useRun } from './queries';

interface MainFileProps {
  /** The grading's. */
  readonly id: number;
  readonly groupId: number;
  readonly versionId: number;
}

/** Choosing another of a submission's programs plays that submission again. */
export function MainFile({ id, groupId, versionId }: MainFileProps) {
  const run = useRun(id);
  const isRunning = useJob({ kind: 'grading', id }).runner !== 'nobody';
  return (
    <MainFilePanel
      versionId={versionId}
      objection={isRunning ? 'Stop the run first, or let it finish.' : null}
      choose={async (mainFile) => {
        await call('chooseGradedMainFile', { id, groupId, mainFile });
        run.mutate(null);
      }}
      onTried={(passedId) => passedId !== versionId && run.mutate(groupId)}
    />
  );
}
