import { Button, Group, Stack, Text } from '@mantine/core';
import { describeChoice } from '@shared/records/main-choice';
import { useMutation, useQuery } from '@tanstack/react-query';
import { call } from '@renderer/api/bridge';
import { MainFileSelect } from './MainFileSelect';

interface MainFilePanelProps {
  readonly versionId: number;
  /** Why no other can be chosen just now. */
  readonly objection?: string | null;
  readonly choose: (mainFile: string) => Promise<unknown>;
  /** Hears which version stands once the other programs have been approved and tried. */
  readonly onTried: (versionId: number) => void;
}

/** Which file starts a version and why, with the means to choose another. */
export function MainFilePanel({ versionId, objection, choose, onTried }: MainFilePanelProps) {
  const review = useQuery({
    queryKey: ['trials', 'main-file', versionId],
    queryFn: () => call('reviewMainFile', { versionId }),
  }).data;
  const change = useMutation({
    meta: { failure: 'Could not change the main file' },
    mutationFn: choose,
  });
  const approve = useMutation({
    meta: { failure: 'Could not try the other programs' },
    mutationFn: () => call('approveOtherPrograms', { versionId }),
    onSuccess: (id) => onTried(id),
  });
  if (!review || review.paths.length < 2) return null;
  const { mainFile, choice, paths, needsApproval } = review;
  const faults = choice?.others.flatMap((other) =>
    other.fault === undefined ? [] : `${other.mainFile}: ${other.fault}`,
  );

  return (
    <Stack
      component="section"
      className="panel"
      aria-label="Choice of main file"
      gap={6}
      p="xs"
      px="sm"
      flex="none"
    >
      <Group gap="xs" justify="space-between">
        <Text
          size="sm"
          flex="1 1 16rem"
          lineClamp={3}
          title={faults?.join('\n')}
          style={{ overflowWrap: 'anywhere' }}
        >
          <b>Main file.</b>{' '}
          {choice ? describeChoice(mainFile, choice) : `The bot starts from ${mainFile}.`}
        </Text>
        <MainFileSelect
          w="13rem"
          mainFile={mainFile}
          choice={choice}
          paths={paths}
          disabled={Boolean(objection) || change.isPending}
          title={objection ?? 'Choosing another makes a new version with the same files.'}
          onChoose={change.mutate}
        />
      </Group>
      {needsApproval && !objection && (
        <Group gap="xs" justify="space-between">
          <Text size="sm" flex="1 1 16rem">
            The other programs have no sandbox, so they were not tried. Read them before you
            approve.
          </Text>
          <Button
            size="xs"
            flex="none"
            loading={approve.isPending}
            onClick={() => approve.mutate()}
          >
            Approve and try the others
          </Button>
        </Group>
      )}
    </Stack>
  );
}
