import { Text } from '@mantine/core';
import type { Plan } from '@shared/tournament/plan';
import { counted } from '@shared/words';

/** Says so when a round robin is too long to be shown whole. */
export function SketchNote({ plan }: { readonly plan: Plan }) {
  const undrawn = plan.rounds.filter(({ undrawnTies }) => undrawnTies).length;
  if (undrawn === 0) return null;
  return (
    <Text size="sm" c="dimmed">
      Only the first rounds are shown. Starting the tournament adds {counted(undrawn, 'more round')}
      .
    </Text>
  );
}
