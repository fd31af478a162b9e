import { Text } from '@mantine/core';
import { call } from '@renderer/api/bridge';
import { useJob } from '@renderer/api/jobs';
import { MainFilePanel } from '@renderer/parts/entries/MainFilePanel';
import { useOlderVersions, useRun } from './queries';

interface MainFileProps {
  /** The grading's. */
  readonly id: number;
  readonly groupId: number;
  readonly versionId: number;
}

/** Which files are graded. Choosing another of a submission's programs plays it again. */
export function MainFile({ id, groupId, versionId }: MainFileProps) {
  const run = useRun(id);
  const isRunning = useJob({ kind: 'grading', id }).runner !== 'nobody';
  const older = useOlderVersions(id).data?.find((one) => one.groupId === groupId);
  return (
    <>
      {older && (
        <Text size="sm" c="dimmed">
          {older.note}
        </Text>
      )}
      <MainFilePanel
        versionId={versionId}
        objection={isRunning ? 'Stop the run first, or let it finish.' : null}
        choose={async (mainFile) => {
          await call('chooseGradedMainFile', { id, groupId, mainFile });
          run.mutate(null);
        }}
        onTried={(passedId) => passedId !== versionId && run.mutate(groupId)}
      />
    </>
  );
}
