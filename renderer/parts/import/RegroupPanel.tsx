import { Button, Checkbox, Group, NativeSelect, Text } from '@mantine/core';
import { kilobyte } from '@shared/limits';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { GuardedButton } from '@renderer/ui/GuardedButton';
import { leaveFilesOut, mergeRows, moveFiles, splitRow } from './import-store';
import classes from './ImportPreview.module.css';
import { type Row, splitFiles } from './rows';

interface RegroupPanelProps {
  readonly row: Row;
  readonly rows: readonly Row[];
}

/** One submission's files, and the ways to share them out differently. */
export function RegroupPanel({ row, rows }: RegroupPanelProps) {
  const [tickedIds, setTickedIds] = useState<string[]>([]);
  const [targetKey, setTargetKey] = useState('');
  const { mutate: regroup } = useMutation({
    meta: { failure: 'Could not regroup the files' },
    mutationFn: (work: () => Promise<void>) => work(),
    onSuccess: () => setTickedIds([]),
  });
  const ticked = row.files.filter(({ id }) => tickedIds.includes(String(id)));
  const target = rows.find(({ key }) => String(key) === targetKey) ?? null;
  const targets = rows
    .map(({ key, name }, index) => ({ value: String(key), label: `${index + 1}. ${name}` }))
    .filter(({ value }) => value !== String(row.key));
  const noneTicked = ticked.length === 0 ? 'Tick some files first.' : null;

  return (
    <div className={classes.panel}>
      <Text size="xs" c="dimmed">
        From {row.origin}
      </Text>
      {row.files.length > 0 && (
        <>
          <Checkbox.Group aria-label="Files" value={tickedIds} onChange={setTickedIds}>
            <div className={classes.files}>
              {row.files.map(({ id, path, size }) => (
                <Checkbox
                  key={id}
                  size="xs"
                  value={String(id)}
                  label={`${path} (${Math.ceil(size / kilobyte).toLocaleString('en')} KB)`}
                />
              ))}
            </div>
          </Checkbox.Group>
          <Group gap="xs">
            <NativeSelect
              aria-label="Destination"
              size="xs"
              w="16rem"
              data={[{ value: '', label: 'To a new bot' }, ...targets]}
              value={target ? targetKey : ''}
              onChange={(event) => setTargetKey(event.currentTarget.value)}
            />
            <GuardedButton
              size="xs"
              variant="default"
              objection={noneTicked}
              onClick={() => regroup(() => moveFiles(row, ticked, target))}
            >
              Move ticked files
            </GuardedButton>
            <GuardedButton
              size="xs"
              variant="default"
              objection={target ? null : 'Choose the bot to merge into first.'}
              onClick={() => target && regroup(() => mergeRows(row, target))}
            >
              Merge into that bot
            </GuardedButton>
            <GuardedButton
              size="xs"
              variant="default"
              ml="auto"
              objection={noneTicked}
              onClick={() => regroup(() => leaveFilesOut(row, ticked))}
            >
              Leave ticked files out
            </GuardedButton>
            {splitFiles(row.files).size > 1 && (
              <Button size="xs" variant="default" onClick={() => regroup(() => splitRow(row))}>
                Split into {splitFiles(row.files).size} bots
              </Button>
            )}
          </Group>
        </>
      )}
    </div>
  );
}
