import { Pagination, Table, Text } from '@mantine/core';
import type { Entrant } from '@shared/tournament/plan';
import { IconTable } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { EmptyState } from '@renderer/ui/EmptyState';
import { Panel } from '@renderer/ui/Panel';
import { VirtualTable } from '@renderer/ui/VirtualTable';
import { RunControl } from '../../RunControl';
import { EntrantButton } from '../EntrantButton';
import { useCurrentTournament } from '../current-tournament';

const columnsPerPage = 16;
/** With no more than this many, the names get the room that is left over. */
const fewColumns = 6;
const widths = { name: 152, cell: 58 };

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
  const { ties } = useCurrentTournament().bracket;
  const [chosenPage, setPage] = useState(1);
  const pageCount = Math.ceil(columns.length / columnsPerPage);
  const page = Math.min(chosenPage, pageCount);
  const shown = columns.slice((page - 1) * columnsPerPage, page * columnsPerPage);
  if (!ties.some(({ matches }) => matches.some(({ played }) => played)))
    return <NoResults title={title} text={legend} />;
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
            <Table.Th w={shown.length > fewColumns ? widths.name : '30%'}>Entry</Table.Th>
            {shown.map((column, index) => (
              <Table.Th key={index} ta="center" px={2}>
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
              <Table.Td key={index} ta="center" px={0}>
                {cell(entrant, column) ?? (
                  <Text c="dimmed" aria-hidden>
                    ·
                  </Text>
                )}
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

/** Stands in for a report until there is a match to report. */
function NoResults({ title, text }: { readonly title: string; readonly text: string }) {
  const { id, bracket } = useCurrentTournament();
  return (
    <Panel title={title}>
      <EmptyState icon={IconTable} title="No results yet" text={text}>
        {!bracket.isFinished && <RunControl id={id} isUnstarted />}
      </EmptyState>
    </Panel>
  );
}
