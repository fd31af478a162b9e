import { Table, Text } from '@mantine/core';
import { duelOutcomes, outcomeWords } from '@shared/lab/outcome-words';
import { type ComparisonPlan, modeOf } from '@shared/lab/plan';
import type { Aspect, BreakdownRow } from '@shared/lab/report';
import type { Selection } from '@shared/lab/selection';
import { eloWords, percent, rateRange, unknownElo } from '@shared/lab/wording';
import { capitalised } from '@shared/words';
import { Figure } from '@renderer/parts/lab/Figure';
import { IntervalBar } from '@renderer/parts/lab/IntervalBar';
import classes from '@renderer/parts/lab/Lab.module.css';
import { Panel } from '@renderer/ui/Panel';

interface BreakdownPanelProps {
  readonly plan: ComparisonPlan;
  readonly aspect: Aspect;
  readonly rows: readonly BreakdownRow[];
  readonly onSelect: (selection: Selection) => void;
}

export function BreakdownPanel({ plan, aspect, rows, onSelect }: BreakdownPanelProps) {
  const words = outcomeWords(plan);
  const hasField = modeOf(plan) === 'field';
  return (
    <Panel title={`By ${aspect}`}>
      <Table className={classes.table} layout="fixed" borderColor="var(--line)" tabularNums>
        <Table.Thead>
          <Table.Tr>
            <Table.Th>{capitalised(aspect)}</Table.Th>
            {duelOutcomes.map((outcome) => (
              <Table.Th key={outcome} w="4.5rem">
                {words[outcome]}
              </Table.Th>
            ))}
            <Table.Th w="10.5rem">Win rate</Table.Th>
            <Table.Th w="11.5rem">Elo</Table.Th>
            <Table.Th w="22%" ta="center">
              Old ‹ › New
            </Table.Th>
          </Table.Tr>
        </Table.Thead>
        <Table.Tbody>
          {rows.map(({ label, rate, elo, means, ...counts }) => {
            const row = { aspect, label };
            const gap = eloWords(elo, rate);
            return (
              <Table.Tr key={label}>
                <Table.Th scope="row">
                  <Text size="sm" fw={650} title={label} truncate>
                    <bdi>{label}</bdi>
                  </Text>
                </Table.Th>
                {duelOutcomes.map((outcome) => (
                  <Table.Td key={outcome}>
                    <Figure
                      of={`${label}, ${words[outcome]}`}
                      onOpen={() => onSelect({ row, outcome })}
                    >
                      {counts[outcome]}
                    </Figure>
                  </Table.Td>
                ))}
                <Table.Td>
                  <Figure of={label} onOpen={() => onSelect({ row })}>
                    {percent(hasField ? means.new.points : rate.share)}
                  </Figure>
                  <small>{hasField ? `old: ${percent(means.old.points)}` : rateRange(rate)}</small>
                </Table.Td>
                <Table.Td>
                  {gap && (
                    <Figure of={label} onOpen={() => onSelect({ row })}>
                      {gap.value}
                    </Figure>
                  )}
                  <small style={gap ? undefined : { margin: 0 }}>{gap?.range ?? unknownElo}</small>
                </Table.Td>
                <Table.Td>
                  <IntervalBar {...rate} />
                </Table.Td>
              </Table.Tr>
            );
          })}
        </Table.Tbody>
      </Table>
    </Panel>
  );
}
