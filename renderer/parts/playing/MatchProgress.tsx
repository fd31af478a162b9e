import { Button, Group, Text } from '@mantine/core';
import type { Game } from '@shared/games/game';
import { useActivity } from '@renderer/api/queries';
import { LiveMark } from '@renderer/ui/LiveMark';
import { describeProgress } from './describe-progress';

interface MatchProgressProps {
  readonly game: Game;
  readonly jobId: string;
  readonly onCancel: () => void;
}

export function MatchProgress({ game, jobId, onCancel }: MatchProgressProps) {
  const live = useActivity().matches.find(
    ({ origin }) => origin.kind === 'quick' && origin.jobId === jobId,
  );
  return (
    <Group className="panel" p="md" wrap="nowrap" bd="1px solid var(--live)">
      <LiveMark />
      <Text flex={1} fw={600} truncate>
        {live ? describeProgress(game, live) : 'Waiting to start…'}
      </Text>
      <Button variant="default" onClick={onCancel}>
        Cancel
      </Button>
    </Group>
  );
}
