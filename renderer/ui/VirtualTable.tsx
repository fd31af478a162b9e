import { Table } from '@mantine/core';
import type { ReactNode } from 'react';
import { useVirtualRows } from './use-virtual-rows';

interface VirtualTableProps<Row> {
  readonly label: string;
  /** The heading's cells. */
  readonly head: ReactNode;
  readonly rows: readonly Row[];
  /** In pixels. A narrower table scrolls sideways. */
  readonly minWidth?: number;
  /** A row's cells. */
  readonly children: (row: Row) => ReactNode;
}

/** Fills what is left of a column, and draws only the rows in view. */
export function VirtualTable<Row>({
  label,
  head,
  rows,
  minWidth,
  children,
}: VirtualTableProps<Row>) {
  const { scroller, visible, before, after, measure } = useVirtualRows(rows, 44);
  return (
    <div ref={scroller} style={{ flex: '1 1 0', minHeight: '6rem', overflow: 'auto' }}>
      <Table
        aria-label={label}
        aria-rowcount={rows.length + 1}
        tabIndex={0}
        layout="fixed"
        miw={minWidth}
        horizontalSpacing={6}
        verticalSpacing={5}
        borderColor="var(--line)"
        tabularNums
        stickyHeader
        styles={{ th: { background: 'var(--surface-panel)' } }}
      >
        <Table.Thead c="dimmed" fz="xs">
          <Table.Tr>{head}</Table.Tr>
        </Table.Thead>
        <Table.Tbody>
          <tr aria-hidden style={{ height: before }} />
          {visible.map(({ item, index }) => (
            <Table.Tr key={index} ref={measure} data-index={index} aria-rowindex={index + 2}>
              {children(item)}
            </Table.Tr>
          ))}
          <tr aria-hidden style={{ height: after }} />
        </Table.Tbody>
      </Table>
    </div>
  );
}
