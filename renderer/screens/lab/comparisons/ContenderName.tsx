import { Text } from '@mantine/core';
import type { ComparisonPlan, Side } from '@shared/lab/plan';
import { versionTag } from '@shared/records/version-labels';
import { capitalised } from '@shared/words';
import { useVersion } from '@renderer/api/queries';
import { Competitor } from '@renderer/ui/Competitor';

interface ContenderNameProps {
  readonly plan: ComparisonPlan;
  readonly side: Side;
  readonly size: number;
}

/** One side of a comparison. Its version's label is not in the plan, as it can be changed. */
export function ContenderName({ plan, side, size }: ContenderNameProps) {
  const contender = plan[side];
  const version = useVersion(contender.versionId).data;
  const facts = capitalised(side) + (version?.label ? ` · ${versionTag(version)}` : '');
  return (
    <Competitor
      entry={contender}
      label={contender.label}
      size={size}
      detail={
        <Text inherit truncate title={`${facts}\n${version?.note ?? ''}`.trim()}>
          {facts}
        </Text>
      }
    />
  );
}
