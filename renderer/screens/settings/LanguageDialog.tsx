import { Button, Code, Group, Modal, Stack, Text, TextInput } from '@mantine/core';
import {
  type AddedLanguage,
  formOf,
  type LanguageForm,
  type LanguageProblems,
  placeholders,
} from '@shared/languages';
import { useMutation } from '@tanstack/react-query';
import { Fragment, useState } from 'react';
import { create } from 'zustand';
import { call } from '@renderer/api/bridge';

const blank: LanguageForm = { name: '', extensions: '', build: '', run: '' };

const fields = {
  name: { label: 'Name', placeholder: 'Such as Fortran' },
  extensions: { label: 'Extensions', placeholder: 'Such as .f90 .f95' },
  build: {
    label: 'Build command (optional)',
    placeholder: 'Such as gfortran -O2 {sources} -o {output}',
  },
  run: { label: 'Run command', placeholder: 'Such as {output}, or perl {main}' },
};

/** By language. Esc closes the dialog and keeps what was typed, which only Cancel throws away. */
const useDrafts = create<Readonly<Record<string, LanguageForm | undefined>>>(() => ({}));

interface LanguageDialogProps {
  /** Null for a new one. */
  readonly language: AddedLanguage | null;
  readonly onClose: () => void;
}

export function LanguageDialog({ language, onClose }: LanguageDialogProps) {
  const id = language?.id ?? null;
  const form = useDrafts((drafts) => drafts[id ?? '']) ?? (language ? formOf(language) : blank);
  const setDraft = (draft?: LanguageForm) => useDrafts.setState({ [id ?? '']: draft });
  const [problems, setProblems] = useState<LanguageProblems>({});
  const finish = () => {
    setDraft();
    onClose();
  };
  const save = useMutation({
    meta: { failure: 'Could not save the language' },
    mutationFn: () => call('saveLanguage', { id, form }),
    onSuccess: (found) => (found ? setProblems(found) : finish()),
  });

  const input = (field: keyof LanguageForm) => ({
    ...fields[field],
    value: form[field],
    error: problems[field],
    spellCheck: false,
    onChange({ target }: { target: { value: string } }) {
      setDraft({ ...form, [field]: target.value });
      setProblems({ ...problems, [field]: undefined });
    },
  });
  const monospace = { input: { fontFamily: 'var(--mantine-font-family-monospace)' } };

  return (
    <Modal
      opened
      size="44rem"
      title={language ? `Change ${language.name}` : 'Add a language'}
      closeOnClickOutside={false}
      onClose={onClose}
    >
      <form
        onSubmit={(event) => {
          event.preventDefault();
          if (!save.isPending) save.mutate();
        }}
      >
        <Stack gap="xs">
          <Group grow align="start">
            <TextInput data-autofocus {...input('name')} />
            <TextInput {...input('extensions')} />
          </Group>
          <TextInput styles={monospace} {...input('build')} />
          <TextInput styles={monospace} {...input('run')} />
          <Placeholders />
          <Group justify="end" gap="sm">
            <Button variant="default" onClick={finish}>
              Cancel
            </Button>
            <Button type="submit" loading={save.isPending}>
              {language ? 'Save changes' : 'Add language'}
            </Button>
          </Group>
        </Stack>
      </form>
    </Modal>
  );
}

function Placeholders() {
  return (
    <>
      <Text size="xs" c="dimmed">
        Commands run without a shell. Put quotes round a path that has spaces. Ringside fills in:
      </Text>
      <dl style={{ display: 'grid', gridTemplateColumns: 'auto 1fr', gap: '2px 1rem', margin: 0 }}>
        {Object.entries(placeholders).map(([name, meaning]) => (
          <Fragment key={name}>
            <Text component="dt" size="xs">
              <Code fz="inherit">{`{${name}}`}</Code>
            </Text>
            <Text component="dd" size="xs" m={0}>
              {meaning}
            </Text>
          </Fragment>
        ))}
      </dl>
    </>
  );
}
