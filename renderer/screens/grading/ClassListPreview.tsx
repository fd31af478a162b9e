import { Alert, Button, Group, Modal, NativeSelect, Stack, Table, Text } from '@mantine/core';
import {
  type ClassListChoice,
  type ClassListReading,
  describeMatches,
  matchesAlmostNobody,
  noStudents,
  roleLabels,
  roleSchema,
} from '@shared/grading/class-list';
import { useState } from 'react';
import { GuardedButton } from '@renderer/ui/GuardedButton';
import { VirtualTable } from '@renderer/ui/VirtualTable';
import { AttendanceLabel, statuses } from './AttendanceLabel';
import { type HandIns, useClassList } from './use-class-list';

const encodings: Readonly<Record<string, string>> = {
  'utf-8': 'Unicode',
  'utf-16le': 'Unicode',
  'windows-1252': 'Western European',
  macintosh: 'Western European, Mac',
  'windows-1250': 'Central European',
  'iso-8859-2': 'Central European',
  'windows-1257': 'Baltic',
  'windows-1251': 'Cyrillic',
  'koi8-u': 'Cyrillic',
  ibm866: 'Cyrillic, DOS',
  'windows-1253': 'Greek',
  'windows-1254': 'Turkish',
  'windows-1255': 'Hebrew',
  'windows-1256': 'Arabic',
  'windows-1258': 'Vietnamese',
  'windows-874': 'Thai',
  gbk: 'Simplified Chinese',
  big5: 'Traditional Chinese',
  shift_jis: 'Japanese',
  'euc-jp': 'Japanese',
  'euc-kr': 'Korean',
};
const roleOptions = Object.entries(roleLabels).map(([value, label]) => ({ value, label }));
const sampleRows = 3;

interface ClassListPreviewProps {
  readonly initial: ClassListChoice;
  readonly handIns: HandIns;
  readonly onAccept: (choice: ClassListChoice) => void;
  readonly onClose: () => void;
}

/** Shows how a class list is read, and lets its encoding, headings and columns be corrected. */
export function ClassListPreview({ initial, handIns, onAccept, onClose }: ClassListPreviewProps) {
  const [choice, setChoice] = useState(initial);
  const { data, error, isPlaceholderData } = useClassList(choice, handIns);
  const { path } = choice;
  const encoding = choice.encoding ?? data?.encoding ?? '';
  const objection =
    error?.message ??
    (!data || isPlaceholderData ? 'The class list is still being read.' : null) ??
    (data?.students.length === 0 ? noStudents : null);
  return (
    <Modal
      opened
      onClose={onClose}
      closeOnClickOutside={false}
      closeOnEscape={choice === initial}
      size="60rem"
      title="Check the class list"
    >
      <Stack gap="sm" h="min(40rem, 90dvh - 6rem)">
        <Group grow>
          <NativeSelect
            label="Encoding"
            size="xs"
            data={[...new Set([...Object.keys(encodings), encoding])].map((value) => ({
              value,
              label: encodings[value] ? `${encodings[value]} (${value})` : value || 'Choose…',
            }))}
            value={encoding}
            onChange={({ currentTarget }) => setChoice({ path, encoding: currentTarget.value })}
          />
          <NativeSelect
            label="Headings"
            size="xs"
            data={[
              { value: '0', label: 'The list has no headings' },
              ...(data?.topRows ?? []).map(({ number, cells }) => ({
                value: String(number),
                label: `Row ${number}: ${cells.join(', ').slice(0, 60)}`,
              })),
            ]}
            value={choice.headingRow ?? data?.headingRow ?? 0}
            onChange={({ currentTarget }) =>
              setChoice({ ...choice, headingRow: Number(currentTarget.value) })
            }
          />
        </Group>
        {error && (
          <Alert color="red" title="Could not read the class list">
            {error.message}
          </Alert>
        )}
        {data && (
          <Columns reading={data} onChange={(columns) => setChoice({ ...choice, columns })} />
        )}
        {data && <Students reading={data} />}
        <Group gap="sm" mt="auto" wrap="nowrap">
          <Text
            component="output"
            size="sm"
            flex={1}
            c={data && matchesAlmostNobody(data) ? 'var(--live)' : undefined}
          >
            {data && `${describeMatches(data)}.`}
            {data &&
              matchesAlmostNobody(data) &&
              ' Check the columns, and that this is the right list.'}
          </Text>
          <Button variant="default" onClick={onClose}>
            Cancel
          </Button>
          <GuardedButton
            data-autofocus
            objection={objection}
            onClick={() => {
              onAccept(choice);
              onClose();
            }}
          >
            Use this list
          </GuardedButton>
        </Group>
      </Stack>
    </Modal>
  );
}

interface ColumnsProps {
  readonly reading: ClassListReading;
  readonly onChange: (columns: ClassListChoice['columns']) => void;
}

function Columns({ reading: { columns, topRows, headingRow }, onChange }: ColumnsProps) {
  const samples = topRows.filter(({ number }) => number > headingRow).slice(0, sampleRows);
  const assign = (changed: number, to: string) =>
    onChange(
      columns.map(({ role }, index) => ({
        column: index + 1,
        role: index === changed ? roleSchema.parse(to) : role,
      })),
    );
  return (
    <Table.ScrollContainer type="native" minWidth={`${columns.length * 9}rem`} flex="none">
      <Table
        aria-label="Columns"
        layout="fixed"
        horizontalSpacing={6}
        verticalSpacing={2}
        borderColor="var(--line)"
      >
        <Table.Thead>
          <Table.Tr>
            {columns.map(({ heading, role }, index) => (
              <Table.Th key={index}>
                <NativeSelect
                  label={<Clipped text={heading || `Column ${index + 1}`} />}
                  labelProps={{ w: '100%' }}
                  size="xs"
                  data={roleOptions}
                  value={role}
                  onChange={({ currentTarget }) => assign(index, currentTarget.value)}
                />
              </Table.Th>
            ))}
          </Table.Tr>
        </Table.Thead>
        <Table.Tbody>
          {samples.map(({ number, cells }) => (
            <Table.Tr key={number}>
              {columns.map(({ role }, index) => (
                <Table.Td key={index} c={role === 'none' ? 'dimmed' : undefined}>
                  <Clipped text={cells[index] ?? ''} />
                </Table.Td>
              ))}
            </Table.Tr>
          ))}
        </Table.Tbody>
      </Table>
    </Table.ScrollContainer>
  );
}

function Students({ reading: { roll, handInCount } }: { readonly reading: ClassListReading }) {
  return (
    <VirtualTable
      label="Students found"
      rows={Object.keys(statuses).flatMap((wanted) =>
        roll.filter(({ status }) => status === wanted),
      )}
      head={
        <>
          <Table.Th>Student</Table.Th>
          <Table.Th w="25%">ID or email</Table.Th>
          <Table.Th w="18%">Group</Table.Th>
          {handInCount > 0 && <Table.Th w="10rem">Status</Table.Th>}
        </>
      }
    >
      {({ student, status }) => (
        <>
          {[student.name, student.id || student.email, student.team].map((text, index) => (
            <Table.Td key={index}>
              <Clipped text={text} />
            </Table.Td>
          ))}
          {handInCount > 0 && (
            <Table.Td>
              <AttendanceLabel status={status} />
            </Table.Td>
          )}
        </>
      )}
    </VirtualTable>
  );
}

function Clipped({ text }: { readonly text: string }) {
  return (
    <Text component="span" display="block" inherit truncate title={text}>
      <bdi>{text}</bdi>
    </Text>
  );
}
