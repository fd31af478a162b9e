import { Group, Stack, Text } from '@mantine/core';
import { verdictOn } from '@shared/maps/balance';
import type { Proportion } from '@shared/stats/proportion';
import { counted, listed } from '@shared/words';
import { IconAlertTriangle, IconCircleCheck, IconHelpCircle } from '@tabler/icons-react';
import { SeatBadge } from '@renderer/viewer/boards/SeatBadge';
import { seatStyle } from '@renderer/viewer/boards/seats';
import type { Finding } from './use-map-jobs';

const marks = {
  fair: <IconCircleCheck size={18} color="var(--good)" />,
  lopsided: <IconAlertTriangle size={18} color="var(--live)" />,
  unclear: <IconHelpCircle size={18} />,
};

const percent = (share: number) => `${Math.round(share * 100)}%`;
const matches = (count: number) => counted(count, 'match', 'matches');

export function BalanceFinding({ current, ...finding }: Finding & { current: Finding['map'] }) {
  const { wins } = finding.report;
  const { kind, headline, detail } = verdictOn(finding.report);
  return (
    <Stack component="output" gap={6} aria-label="Balance report" ref={reveal}>
      {current.text !== finding.map.text && (
        <Text size="xs" fw={600} p={6} bdrs="sm" bd="1px solid var(--live)">
          The map has changed since this check. The report is for the earlier drawing.
        </Text>
      )}
      <Group gap={6} wrap="nowrap">
        {marks[kind]}
        <Text size="sm" fw={700} flex={1}>
          {headline}
        </Text>
      </Group>
      <Text size="xs">{detail}</Text>
      {wins.map((win, start) => (
        <WinShare key={start} {...win} start={start} even={1 / wins.length} />
      ))}
      <Text size="xs" c="dimmed">
        {smallPrint(finding)}
      </Text>
    </Stack>
  );
}

/** The report arrives at the foot of a column that may be scrolled. */
function reveal(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'nearest' });
}

function WinShare({ share, low, high, start, even }: Proportion & { start: number; even: number }) {
  const { color } = seatStyle(start);
  return (
    <Group gap={6} wrap="nowrap">
      <SeatBadge seat={start} size={18} />
      <svg height={18} style={{ flex: 1, minWidth: 0, overflow: 'visible' }} aria-hidden>
        <rect y={8} width="100%" height={2} fill="var(--line-strong)" />
        <rect
          x={percent(low)}
          y={4}
          width={percent(high - low)}
          height={10}
          rx={3}
          fill={color}
          opacity={0.55}
        />
        <line
          x1={percent(even)}
          x2={percent(even)}
          y2={18}
          stroke="currentColor"
          strokeDasharray="2 2"
        />
        <circle cx={percent(share)} cy={9} r={4} fill={color} stroke="currentColor" />
      </svg>
      <Text size="xs" w="6.5rem" ta="right" textWrap="nowrap">
        <b>{percent(share)}</b> ({Math.round(low * 100)}–{percent(high)})
      </Text>
    </Group>
  );
}

function smallPrint({ report, matchesPlanned }: Finding): string {
  const { matchesPlayed, matchesCounted, draws, failingBots } = report;
  const repeats = matchesPlayed - matchesCounted;
  return [
    `Share of wins in ${matches(matchesCounted)}, with 95% intervals. The dashes mark an even share.`,
    draws > 0 && `${counted(draws, 'draw')} counted as shared wins.`,
    repeats > 0 && `Left out: ${matches(repeats)} that repeated others move for move.`,
    matchesPlayed < matchesPlanned &&
      'Stopped early, because the bots kept repeating the same matches.',
    failingBots.length > 0 && `${listed(failingBots)} crashed, timed out or gave bad replies.`,
  ]
    .filter(Boolean)
    .join(' ');
}
