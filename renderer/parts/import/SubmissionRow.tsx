import { Autocomplete, Button, Checkbox, NativeSelect, TextInput } from '@mantine/core';
import { maxNameLength, type Selection } from '@shared/ipc/import';
import { counted } from '@shared/words';
import { IconChevronDown, IconChevronUp } from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';
import { useLanguages } from '@renderer/api/queries';
import { MainFileSelect } from '@renderer/parts/entries/MainFileSelect';
import { correct, editRow, moveRow } from './import-store';
import classes from './ImportPreview.module.css';
import { MainFileNote } from './MainFileNote';
import { OneProjectNote } from './OneProjectNote';
import { OrderField } from './OrderField';
import type { Fate, Row } from './rows';

interface SubmissionRowProps {
  readonly row: Row;
  readonly fate: Fate;
  readonly authors?: readonly string[];
  readonly position: number;
  readonly isOpen: boolean;
  readonly onToggle: () => void;
}

const byHand = { by: 'person' } as const;
const unknown = { value: '', label: 'Choose…', disabled: true };

export function SubmissionRow(props: SubmissionRowProps) {
  const { row, fate, authors = [], position, isOpen, onToggle } = props;
  const change = useMutation({
    meta: { failure: 'Could not change the submission' },
    mutationFn: (to: Partial<Selection>) => correct(row, to),
  }).mutate;
  const languageOptions = useLanguages().map(({ id, name }) => ({ value: id, label: name }));
  const paths = [...new Set(row.files.map(({ path }) => path))];
  const Chevron = isOpen ? IconChevronUp : IconChevronDown;
  return (
    <>
      <div className={classes.columns}>
        <Checkbox
          aria-label="Include"
          checked={!row.isLeftOut}
          onChange={(event) => editRow(row.key, { isLeftOut: !event.currentTarget.checked })}
        />
        <OrderField position={position} onMove={(to) => moveRow(row.key, to)} />
        <TextInput
          aria-label="Name"
          size="xs"
          maxLength={maxNameLength}
          error={fate.kind === 'conflict' && !fate.needsAuthor}
          value={row.name}
          onChange={(event) => editRow(row.key, { name: event.currentTarget.value })}
        />
        <Autocomplete
          aria-label="Author"
          size="xs"
          maxLength={maxNameLength}
          placeholder="Not known"
          data={[...new Set(authors)]}
          limit={50}
          error={fate.needsAuthor}
          value={row.author}
          onChange={(author) => editRow(row.key, { author })}
        />
        {paths.length === 0 ? (
          <span className={classes.unread}>No file was read</span>
        ) : (
          <>
            <NativeSelect
              aria-label="Language"
              size="xs"
              data={row.language ? languageOptions : [unknown, ...languageOptions]}
              value={row.language ?? ''}
              onChange={({ currentTarget }) =>
                change({ language: currentTarget.value, choice: row.choice && byHand })
              }
            />
            <MainFileSelect
              mainFile={row.mainFile}
              choice={row.choice}
              paths={paths}
              onChoose={(mainFile) => change({ mainFile, language: null, choice: byHand })}
            />
          </>
        )}
        <Button
          variant="default"
          size="xs"
          px="xs"
          justify="space-between"
          aria-expanded={isOpen}
          rightSection={<Chevron size={14} />}
          onClick={onToggle}
        >
          {counted(row.files.length, 'file')}
        </Button>
        <span className={classes.fate}>{fate.label}</span>
      </div>
      {!row.isLeftOut && <MainFileNote row={row} />}
      {!row.isLeftOut && <OneProjectNote row={row} />}
    </>
  );
}
