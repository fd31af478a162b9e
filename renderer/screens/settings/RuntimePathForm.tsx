import { Button, Group, TextInput } from '@mantine/core';
import type { RuntimeRecord } from '@shared/records/runtimes';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { call } from '@renderer/api/bridge';
import { useLanguageName } from '@renderer/api/queries';
import { GuardedButton } from '@renderer/ui/GuardedButton';

interface RuntimePathFormProps {
  readonly runtime: RuntimeRecord;
  readonly onDone: () => void;
}

export function RuntimePathForm({
  runtime: { language, chosenPath },
  onDone,
}: RuntimePathFormProps) {
  const languageName = useLanguageName();
  const [text, setText] = useState(chosenPath ?? '');
  const typedPath = text.trim();
  const choose = useMutation({
    mutationFn: (path: string | null) => call('chooseRuntime', { language, path }),
    onSuccess: onDone,
    meta: { showsOwnError: true },
  });
  const browse = useMutation({
    meta: { failure: 'Could not choose a program' },
    mutationFn: () => call('pickPaths', { kind: 'program' }),
    onSuccess([path]) {
      if (path === undefined) return;
      setText(path);
      choose.mutate(path);
    },
  });

  return (
    <Group gap="xs" align="start" wrap="nowrap">
      <TextInput
        flex={1}
        aria-label={`Path to ${languageName(language)}`}
        placeholder="The full path of the program"
        value={text}
        error={choose.error?.message}
        onChange={(event) => setText(event.currentTarget.value)}
        onKeyDown={({ key }) => key === 'Enter' && typedPath && choose.mutate(typedPath)}
      />
      <Button variant="default" onClick={() => browse.mutate()}>
        Browse…
      </Button>
      {chosenPath !== null && (
        <Button variant="default" onClick={() => choose.mutate(null)}>
          Forget this path
        </Button>
      )}
      <GuardedButton
        objection={typedPath ? null : 'Type a path, or browse for one.'}
        loading={choose.isPending}
        onClick={() => choose.mutate(typedPath)}
      >
        Use this path
      </GuardedButton>
    </Group>
  );
}
