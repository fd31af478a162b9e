import { Table, Text } from '@mantine/core';
import { warningNames } from '@shared/games/warnings';
import type { ComparisonDetail } from '@shared/ipc/lab';
import { sides } from '@shared/lab/plan';
import type { Selection } from '@shared/lab/selection';
import { Figure } from '@renderer/parts/lab/Figure';
import classes from '@renderer/parts/lab/Lab.module.css';
import { Panel } from '@renderer/ui/Panel';

interface WarningsPanelProps {
  readonly comparison: ComparisonDetail;
  readonly onSelect: (selection: Selection) => void;
}

export function WarningsPanel({ comparison: { plan, report }, onSelect }: WarningsPanelProps) {
  const names = warningNames(plan.game);
  return (
    <Panel title="Warnings">
      {report.warnings.length === 0 ? (
        <Text size="sm" c="dimmed">
          Neither version ran out of time, crashed or gave an order that could not be carried out.
        </Text>
      ) : (
        <Table className={classes.table} layout="fixed" borderColor="var(--line)" tabularNums>
          <Table.Thead>
            <Table.Tr>
              <Table.Th>Kind</Table.Th>
              <Table.Th>New</Table.Th>
              <Table.Th>Old</Table.Th>
            </Table.Tr>
          </Table.Thead>
          <Table.Tbody>
            {report.warnings.map(({ kind, ...counts }) => (
              <Table.Tr key={kind}>
                <Table.Th scope="row">{names[kind] ?? kind}</Table.Th>
                {sides.map((side) => (
                  <Table.Td key={side}>
                    <Figure
                      of={`${names[kind] ?? kind}, ${side}`}
                      onOpen={() => onSelect({ warning: { kind, side } })}
                    >
                      {counts[side].count}
                    </Figure>
                  </Table.Td>
                ))}
              </Table.Tr>
            ))}
          </Table.Tbody>
        </Table>
      )}
    </Panel>
  );
}
