import { Button, Group, Modal, Stack } from '@mantine/core';
import type { Obstacle } from '@shared/records/entries';
import { create } from 'zustand';
import { call } from '@renderer/api/bridge';
import { ApproveButton } from './ApproveButton';
import { ObstacleList, versionsToApprove } from './ObstacleList';

interface Question {
  readonly obstacles: readonly Obstacle[];
  readonly answer: (isApproved: boolean) => void;
}

const useQuestion = create<{ readonly question: Question | null }>(() => ({ question: null }));

/** Asks about those of the versions that need approval. False if the organiser declines. */
export async function seekApproval(versionIds: number[]): Promise<boolean> {
  const obstacles = await call('checkVersions', { versionIds });
  if (versionsToApprove(obstacles).length === 0) return true;
  const isApproved = await new Promise<boolean>((answer) => {
    useQuestion.setState({ question: { obstacles, answer } });
  });
  useQuestion.setState({ question: null });
  return isApproved;
}

export function ApprovalDialog() {
  const { question } = useQuestion();
  if (!question) return null;
  const { obstacles, answer } = question;
  return (
    <Modal opened size="lg" title="These bots need approval" onClose={() => answer(false)}>
      <Stack>
        <ObstacleList obstacles={obstacles} />
        <Group justify="end" gap="sm">
          <Button variant="default" onClick={() => answer(false)}>
            Not now
          </Button>
          <ApproveButton versionIds={versionsToApprove(obstacles)} onApproved={() => answer(true)}>
            Approve and play
          </ApproveButton>
        </Group>
      </Stack>
    </Modal>
  );
}
