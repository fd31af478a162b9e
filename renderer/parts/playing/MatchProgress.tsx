import { Button, Group, Text } from '@mantine/core';
import type { Game } from '@shared/games/game';
import type { JobKey } from '@shared/records/jobs';
import { useJob, useLiveMatches } from '@renderer/api/jobs';
import { LiveMark } from '@renderer/ui/LiveMark';
import { describeTurn } from './describe-turn';

/** For a job that plays one match. */
export function MatchProgress({ game, job }: { readonly game: Game; readonly job: JobKey }) {
  const [live] = useLiveMatches(job);
  const { cancel } = useJob(job);
  return (
    <Group className="panel" p="md" wrap="nowrap" bd="1px solid var(--live)">
      <LiveMark />
      <Text flex={1} fw={600} truncate>
        {live ? describeTurn(game, live) : 'Waiting to start…'}
      </Text>
      <Button variant="default" onClick={cancel}>
        Cancel
      </Button>
    </Group>
  );
}
