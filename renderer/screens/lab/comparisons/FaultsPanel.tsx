import { Button, Code, Group, SimpleGrid, Stack, Text } from '@mantine/core';
import type { ComparisonDetail } from '@shared/ipc/lab';
import { capitalised } from '@shared/words';
import { IconPlayerPlayFilled } from '@tabler/icons-react';
import { openRoute } from '@renderer/navigation/routes';
import { Competitor } from '@renderer/ui/Competitor';
import { Panel } from '@renderer/ui/Panel';

/** For each version that fails in every match, what it said the first time. */
export function FaultsPanel({ comparison }: { readonly comparison: ComparisonDetail }) {
  const { plan, report, failures } = comparison;
  const steady = failures.filter(({ side }) => report.faults.some((fault) => fault.side === side));
  if (steady.length === 0) return null;
  return (
    <Panel title="What went wrong">
      <SimpleGrid cols={steady.length} spacing="lg">
        {steady.map(({ side, matchId, player: { problem } }) => (
          <Stack key={side} gap="xs" miw={0}>
            <Group justify="space-between" wrap="nowrap">
              <Competitor entry={plan[side]} label={plan[side].label} detail={capitalised(side)} />
              <Button
                variant="default"
                size="compact-sm"
                flex="none"
                leftSection={<IconPlayerPlayFilled size={12} />}
                onClick={() => openRoute({ screen: 'replay', matchId })}
              >
                Watch
              </Button>
            </Group>
            <Text size="sm" style={{ overflowWrap: 'anywhere' }}>
              {problem?.reason}
            </Text>
            {problem?.stderr.trim() && (
              <Code block mah="7rem" tabIndex={0}>
                {problem.stderr.trim()}
              </Code>
            )}
          </Stack>
        ))}
      </SimpleGrid>
    </Panel>
  );
}
