import { Button, Group, Progress, Stack, Text } from '@mantine/core';
import type { ComparisonDetail } from '@shared/ipc/lab';
import { duelOutcomes, outcomeWords } from '@shared/lab/outcome-words';
import { matchesPerBlock, modeOf, plannedMatches, sides } from '@shared/lab/plan';
import type { Selection } from '@shared/lab/selection';
import { eloWords, meanScore, percent, rateRange, unknownElo } from '@shared/lab/wording';
import type { Runner } from '@shared/records/jobs';
import { ratioBounds } from '@shared/stats/sequential-test';
import { counted } from '@shared/words';
import { IconPlayerPlayFilled } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Figure } from '@renderer/parts/lab/Figure';
import { IntervalBar } from '@renderer/parts/lab/IntervalBar';
import classes from '@renderer/parts/lab/Lab.module.css';
import { ContenderName } from './ContenderName';
import { headlineOf, toneOf } from './headline';

const progressWords = {
  here: 'Played',
  elsewhere: 'Running in a terminal: played',
  nobody: 'Paused after',
};

const tenths = (ratio: number) => ratio.toFixed(1).replace('-', '−');

interface VerdictPanelProps {
  readonly comparison: ComparisonDetail;
  readonly runner: Runner;
  readonly onSelect: (selection: Selection) => void;
  /** Given the number of blocks to add. */
  readonly onPlayMore: (blocks: number) => void;
}

export function VerdictPanel({ comparison, runner, onSelect, onPlayMore }: VerdictPanelProps) {
  const { plan, report, matchesPlayed } = comparison;
  const { verdict, overall, test, ending } = report;
  const { rate, elo, means } = overall;
  const { moreBlocks } = verdict;
  const mode = modeOf(plan);
  const total = plannedMatches(plan);
  const words = outcomeWords(plan);
  const gap = eloWords(elo, rate);
  const meanOf = ({ points, score }: typeof means.new) =>
    mode === 'solo' ? meanScore(score) : percent(points);
  const tile = (label: string, value: ReactNode, note: string, selection: Selection = {}) => (
    <div key={label}>
      <div className="eyebrow">{label}</div>
      <div className={classes.headlineFigure}>
        <Figure of={label} onOpen={() => onSelect(selection)}>
          {value}
        </Figure>
      </div>
      <Text size="xs" c="dimmed">
        {note}
      </Text>
    </div>
  );

  return (
    <Stack component="section" aria-label="Verdict" className="panel" p="lg" gap="md">
      <Group justify="space-between" align="start" wrap="nowrap" gap="xl">
        <div>
          <h2 className={`${classes.verdict} ${classes.toned}`} data-verdict={toneOf(verdict)}>
            {headlineOf(verdict)}
          </h2>
          <Text c="dimmed">{verdict.detail}</Text>
          {moreBlocks !== null && (
            <Button
              mt="sm"
              leftSection={<IconPlayerPlayFilled size={16} />}
              onClick={() => onPlayMore(moreBlocks)}
            >
              Play {counted(moreBlocks * matchesPerBlock(plan), 'more match', 'more matches')}
            </Button>
          )}
        </div>
        <Stack maw="min(26rem, 42%)" flex="none" gap={6}>
          {sides.map((side) => (
            <ContenderName key={side} plan={plan} side={side} size={32} />
          ))}
        </Stack>
      </Group>
      {ending === null && (
        <div>
          <Progress
            aria-label="Progress"
            value={(100 * matchesPlayed) / total}
            striped={runner !== 'nobody'}
          />
          <Text size="sm" c="dimmed" mt={4}>
            {progressWords[runner]} {matchesPlayed.toLocaleString('en')} of{' '}
            {counted(total, 'match', 'matches')}.{' '}
            {test &&
              `Evidence of a gap: ${tenths(Math.max(test.ahead, test.behind))}. The comparison stops at ${tenths(ratioBounds.upper)} (a gap) or ${tenths(ratioBounds.lower)} (no gap).`}
          </Text>
        </div>
      )}
      {report.blocks > 0 && (
        <>
          <Group justify="space-between" align="start" gap="lg">
            {mode === 'field'
              ? tile('Win rate', meanOf(means.new), `Old: ${meanOf(means.old)}`)
              : tile('Win rate', percent(rate.share), rateRange(rate))}
            {tile('Elo', gap?.value ?? '?', gap?.range ?? unknownElo)}
            {mode === 'solo' && tile('Mean score', meanOf(means.new), `Old: ${meanOf(means.old)}`)}
            {duelOutcomes.map((outcome) => tile(words[outcome], overall[outcome], '', { outcome }))}
            {tile('Seeds', report.blocks, counted(report.matches, 'match', 'matches'))}
          </Group>
          <div>
            <IntervalBar {...rate} />
            <Group justify="space-between" fz="xs" c="dimmed" mt={2}>
              <span>Old is better</span>
              <span>Ranges are 95% intervals</span>
              <span>New is better</span>
            </Group>
          </div>
        </>
      )}
    </Stack>
  );
}
