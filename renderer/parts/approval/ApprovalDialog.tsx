import { Button, Group, Modal, Stack } from '@mantine/core';
import type { Game } from '@shared/games/game';
import type { Obstacle } from '@shared/records/entries';
import type { Bracket } from '@shared/tournament/bracket';
import { mendedPackHash } from '@shared/tournament/edits/standing-edits';
import { create } from 'zustand';
import { call } from '@renderer/api/bridge';
import { PackBrowser } from '../source/SourceBrowser';
import { ApproveButton } from './ApproveButton';
import { approvalFor, ObstacleList } from './ObstacleList';

interface Question {
  readonly obstacles: readonly Obstacle[];
  readonly answer: (isApproved: boolean) => void;
}

const useQuestion = create<{ readonly question: Question | null }>(() => ({ question: null }));

/**
 * Asks about those of the versions that need approval, and about their game's pack, which is the
 * newest unless a plan names its own. False if the organiser declines.
 */
export function seekApproval(versionIds: number[], game?: Game): Promise<boolean> {
  return ask(versionIds, game?.pack?.hash);
}

/** As `seekApproval`, for all that a tournament has left to play. */
export function seekTournamentApproval({ plan, edits }: Bracket): Promise<boolean> {
  const versionIds = plan.entrants.filter(({ exit }) => !exit).map(({ versionId }) => versionId);
  return ask(versionIds, mendedPackHash(edits) ?? plan.game.pack?.hash);
}

/** As `seekApproval`, for one version of a pack alone. */
export function seekPackApproval(hash: string): Promise<boolean> {
  return ask([], hash);
}

async function ask(versionIds: number[], packHash: string | undefined): Promise<boolean> {
  const obstacles = await call('checkVersions', { versionIds, packHash });
  if (!approvalFor(obstacles)) return true;
  const isApproved = await new Promise<boolean>((answer) => {
    useQuestion.setState({ question: { obstacles, answer } });
  });
  useQuestion.setState({ question: null });
  return isApproved;
}

export function ApprovalDialog() {
  const { question } = useQuestion();
  const approval = question && approvalFor(question.obstacles);
  if (!approval) return null;
  const { obstacles, answer } = question;
  const title = approval.packHash ? 'This game needs approval' : 'These bots need approval';
  return (
    <Modal
      opened
      size={approval.packHash ? '64rem' : 'lg'}
      title={title}
      onClose={() => answer(false)}
    >
      <Stack>
        <ObstacleList obstacles={obstacles} />
        {approval.packHash && (
          <Stack h="calc(80vh - 17rem)" mih="14rem">
            <PackBrowser hash={approval.packHash} />
          </Stack>
        )}
        <Group justify="end" gap="sm">
          <Button variant="default" onClick={() => answer(false)}>
            Not now
          </Button>
          <ApproveButton {...approval} onApproved={() => answer(true)}>
            {approval.packHash ? 'Approve' : 'Approve and play'}
          </ApproveButton>
        </Group>
      </Stack>
    </Modal>
  );
}
