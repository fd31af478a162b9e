import { Button, Group, NativeSelect, Table, Text } from '@mantine/core';
import { type Grading, titleOf } from '@shared/grading/grading';
import { unclaimed } from '@shared/grading/mark-sheet';
import type { Attendance } from '@shared/grading/roll-call';
import type { GradingChange, GradingReport } from '@shared/ipc/grading';
import { counted, listed } from '@shared/words';
import { IconUsers } from '@tabler/icons-react';
import { useState } from 'react';
import { FileDrop, refuseDrop } from '@renderer/parts/files/FileDrop';
import { EmptyState } from '@renderer/ui/EmptyState';
import { VirtualTable } from '@renderer/ui/VirtualTable';
import { AttendanceLabel, statuses } from './AttendanceLabel';
import { ClassListPreview } from './ClassListPreview';
import classes from './Grading.module.css';
import { pickPath, useChange } from './queries';

export function ClassList({ report }: { readonly report: GradingReport }) {
  const { id, grading, assessments, roll } = report;
  const { mutate } = useChange(id);
  const [previewed, setPreviewed] = useState<string | null>(null);
  const load = (path: string | null = null) => path && setPreviewed(path);
  const choose = () => void pickPath('class-list').then(load);
  const drop = (
    <>
      <FileDrop
        label="Drop the class list"
        onDrop={([path, another]) =>
          another ? refuseDrop('Drop one class list at a time.') : load(path)
        }
      />
      {previewed && (
        <ClassListPreview
          key={previewed}
          initial={{ path: previewed }}
          handIns={grading.groups}
          onAccept={(choice) => mutate({ kind: 'class-list', ...choice })}
          onClose={() => setPreviewed(null)}
        />
      )}
    </>
  );
  if (roll.length === 0) {
    return (
      <EmptyState
        icon={IconUsers}
        title="See who handed in nothing"
        text="Save the class list from your spreadsheet as CSV. It needs a column of names or ID numbers, and may have one of groups."
      >
        {drop}
        <Button onClick={choose}>Choose a class list</Button>
      </EmptyState>
    );
  }

  const withStatus = (wanted: string) => roll.filter(({ status }) => status === wanted);
  const spare = unclaimed(assessments, roll).map(({ group }) => group);
  const strays = spare.map(titleOf);
  return (
    <div className={`panel ${classes.column}`} style={{ height: '100%', padding: '0.75rem' }}>
      {drop}
      <Group justify="space-between" wrap="nowrap" align="start">
        <div>
          <Text size="sm" fw={650}>
            {counted(roll.length, 'student')}: {withStatus('missing').length} handed in nothing,{' '}
            {withStatus('doubtful').length} to check
          </Text>
          {strays.length > 0 && (
            <Text size="sm" c="dimmed" lineClamp={2} title={listed(strays)}>
              Not matched to anyone: {listed(strays.map(isolated))}
            </Text>
          )}
        </div>
        <Button size="xs" variant="default" flex="none" onClick={choose}>
          Choose another list
        </Button>
      </Group>
      <VirtualTable
        label="Class list"
        rows={Object.keys(statuses).flatMap(withStatus)}
        head={
          <>
            <Table.Th>Student</Table.Th>
            <Table.Th w="20%">ID or email</Table.Th>
            <Table.Th w="10rem">Status</Table.Th>
            <Table.Th w="36%">Submission</Table.Th>
          </>
        }
      >
        {(attendance) => (
          <Cells grading={grading} spare={spare} attendance={attendance} onChange={mutate} />
        )}
      </VirtualTable>
    </div>
  );
}

/** Keeps a right-to-left name from taking its neighbours' commas along. */
const isolated = (name: string) => `\u2068${name}\u2069`;

interface CellsProps {
  readonly grading: Grading;
  /** The submissions that are matched to nobody. */
  readonly spare: Grading['groups'];
  readonly attendance: Attendance;
  readonly onChange: (change: GradingChange) => void;
}

function Cells({ grading: { groups }, spare, attendance, onChange }: CellsProps) {
  const { student, status, groupIds, isTeachersWord } = attendance;
  const titles = groupIds.flatMap((id) => groups.filter((group) => group.id === id).map(titleOf));
  const automatic = {
    found: titles.join(),
    doubtful: `Perhaps ${listed(titles, 'or')}?`,
    missing: 'None found',
  };
  const isLikely = ({ id }: Grading['groups'][number]) =>
    groupIds.includes(id) || spare.some((group) => group.id === id);
  const optionsOf = (areLikely: boolean) =>
    groups
      .filter((group) => isLikely(group) === areLikely)
      .map((group) => ({ value: String(group.id), label: titleOf(group) }));
  return (
    <>
      <Table.Td>
        <Text size="sm" fw={600} title={student.name} truncate>
          <bdi>{student.name}</bdi>
        </Text>
      </Table.Td>
      <Table.Td>
        <Text size="sm" c="dimmed" truncate>
          {student.id || student.email}
        </Text>
      </Table.Td>
      <Table.Td>
        <AttendanceLabel status={status} />
      </Table.Td>
      <Table.Td>
        <NativeSelect
          aria-label={`Submission of ${student.name}`}
          size="xs"
          value={isTeachersWord ? String(groupIds[0] ?? 'nothing') : 'automatic'}
          data={[
            { value: 'automatic', label: isTeachersWord ? 'Match by name' : automatic[status] },
            ...optionsOf(true),
            { value: 'nothing', label: 'Nothing' },
            ...optionsOf(false),
          ]}
          onChange={({ currentTarget: { value } }) => {
            const groupId = value === 'automatic' || value === 'nothing' ? value : Number(value);
            onChange({ kind: 'claim', student: student.key, groupId });
          }}
        />
      </Table.Td>
    </>
  );
}
