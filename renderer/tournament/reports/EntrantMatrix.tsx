import { Pagination, Table, Text } from '@mantine/core';
import type { Entrant } from '@shared/tournament/plan';
import { type ReactNode, useState } from 'react';
import { Panel } from '../../components/Panel';
import { VirtualTable } from '../../components/VirtualTable';
import { EntrantButton } from '../EntrantButton';

const columnsPerPage = 16;
const widths = { name: 170, cell: 66 };

interface EntrantMatrixProps<Column> {
  readonly title: string;
  readonly legend: string;
  readonly entrants: readonly Entrant[];
  readonly columns: readonly Column[];
  readonly heading: (column: Column) => ReactNode;
  readonly cell: (entrant: Entrant, column: Column) => ReactNode;
}

/** A row for each entrant, against any number of columns, a page at a time. */
export function EntrantMatrix<Column>({
  title,
  legend,
  entrants,
  columns,
  heading,
  cell,
}: EntrantMatrixProps<Column>) {
  const [chosenPage, setPage] = useState(1);
  const pageCount = Math.ceil(columns.length / columnsPerPage);
  const page = Math.min(chosenPage, pageCount);
  const shown = columns.slice((page - 1) * columnsPerPage, page * columnsPerPage);
  return (
    <Panel
      title={title}
      actions={
        pageCount > 1 && (
          <Pagination
            size="xs"
            withControls={false}
            total={pageCount}
            value={page}
            onChange={setPage}
          />
        )
      }
    >
      <VirtualTable
        label={title}
        rows={entrants}
        minWidth={widths.name + widths.cell * shown.length}
        head={
          <>
            <Table.Th w={widths.name}>Entry</Table.Th>
            {shown.map((column, index) => (
              <Table.Th key={index} ta="center">
                {heading(column)}
              </Table.Th>
            ))}
          </>
        }
      >
        {(entrant) => (
          <>
            <Table.Td pos="sticky" left={0} bg="var(--surface-panel)">
              <EntrantButton entrant={entrant.id} />
            </Table.Td>
            {shown.map((column, index) => (
              <Table.Td key={index} ta="center">
                {cell(entrant, column)}
              </Table.Td>
            ))}
          </>
        )}
      </VirtualTable>
      <Text size="xs" c="dimmed">
        {legend}
      </Text>
    </Panel>
  );
}
