import { Button, Code, Group, Stack, Text } from '@mantine/core';
import type { VersionReview } from '@shared/records/entries';
import { useMutation } from '@tanstack/react-query';
import { call } from '@renderer/api/bridge';
import { useLanguageName } from '@renderer/api/queries';
import { seekApproval } from '@renderer/parts/approval/ApprovalDialog';
import { MissingRuntime, useRuntimeAdvice } from '@renderer/parts/entries/MissingRuntime';
import classes from './EntryScreen.module.css';

const summaries = {
  ready: 'This version built, and played a short trial with no errors.',
  untried: 'This version is being built and tested, or is waiting in the queue.',
  unapproved: 'This version will not be built or run until you approve it.',
};

export function TrialReport({ version }: { readonly version: VersionReview }) {
  const languageName = useLanguageName();
  const { id, language, status, fault } = version;
  const retry = useMutation({
    meta: { failure: 'Could not start the trial' },
    async mutationFn() {
      if (await seekApproval([id])) await call('retryTrial', { versionId: id });
    },
  });
  const advice = useRuntimeAdvice(language);
  const isRunnable = status !== 'no-runtime';
  const hasFault = status === 'failed' || status === 'no-referee';
  const fix = isRunnable ? fault?.fix : advice;
  return (
    <Stack component="section" className="panel" aria-label="Trial" gap={6} p="sm">
      <Group justify="space-between" wrap="nowrap">
        <Text size="sm" fw={650} style={{ overflowWrap: 'anywhere' }}>
          {hasFault && fault?.reason}
          {!isRunnable && `This version cannot be tested without ${languageName(language)}.`}
          {isRunnable && !hasFault && summaries[status]}
        </Text>
        <MissingRuntime language={language} />
        {(status === 'ready' || hasFault) && (
          <Button variant="default" size="compact-sm" flex="none" onClick={() => retry.mutate()}>
            Try again
          </Button>
        )}
      </Group>
      {fault?.output && (
        <Code block className={classes.output} tabIndex={0}>
          {fault.output}
        </Code>
      )}
      {fix && (
        <Text size="sm">
          <b>Likely fix.</b> {fix}
        </Text>
      )}
    </Stack>
  );
}
