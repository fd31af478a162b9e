import { Text } from '@mantine/core';
import { itemAt } from '@shared/collections';
import { regularMatchCount } from '@shared/tournament/fixtures';
import type { Plan } from '@shared/tournament/plan';
import { describeDeciders } from '@shared/tournament/deciders';
import { SeedPreview } from '@renderer/parts/setup/SeedPreview';
import { Panel } from '@renderer/ui/Panel';

/** What every entrant of a leaderboard is up against. */
export function RunDetails({ plan }: { readonly plan: Plan }) {
  const { game } = plan;
  const round = itemAt(plan.rounds, 0);
  const runCount = regularMatchCount(plan, round);
  return (
    <Panel title="The challenge">
      {!game.maps && <SeedPreview game={game} seed={plan.seed} settings={plan.settings} />}
      <Text size="sm">
        {runCount === 1
          ? `Every entry plays alone, on seed ${plan.seed}.`
          : `Every entry plays the same ${runCount} runs alone, the first on seed ${plan.seed}. Their scores are added up.`}
      </Text>
      <Text size="xs" c="dimmed">
        <b>In a run:</b> {game.vocabulary.ranking}
      </Text>
      <Text size="xs" c="dimmed">
        <b>Overall:</b> {describeDeciders(round.contest, itemAt(plan.ties, 0))}
      </Text>
    </Panel>
  );
}
