import { Button, Group, Loader, Modal, Text } from '@mantine/core';
import type { Game } from '@shared/games/game';
import { counted } from '@shared/words';
import { IconArrowBackUp } from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';
import { useRef } from 'react';
import { useEntries } from '@renderer/api/queries';
import { GuardedButton } from '@renderer/ui/GuardedButton';
import { cancelImport, saveImport, undoRegrouping, useImport } from './import-store';
import { fatesOf, isWanted } from './rows';
import { SubmissionList, type SubmissionListHandle } from './SubmissionList';

const rowsAlwaysInView = 4;

/** Shows what was found, to be corrected before any of it is saved. */
export function ImportPreview({ game }: { readonly game: Game }) {
  const { rows, history, readsUnderWay } = useImport();
  const entries = (useEntries().data ?? []).filter((entry) => entry.game === game.id);
  const save = useMutation({
    meta: { failure: 'Could not add the bots' },
    mutationFn: () => saveImport(game.id),
  });
  const cancel = useMutation({
    meta: { failure: 'Could not cancel the import' },
    mutationFn: cancelImport,
  }).mutate;
  const list = useRef<SubmissionListHandle>(null);
  const lastShown = useRef(-1);

  const fates = fatesOf(rows, entries);
  const wanted = rows.filter(isWanted).length;
  const refused = fates.filter(({ kind }) => kind === 'refused').length;
  const conflict = fates.findIndex(({ kind }) => kind === 'conflict');
  const objections = [
    readsUnderWay > 0 && 'The files are still being read.',
    conflict !== -1 && `Number ${conflict + 1}: ${fates[conflict]?.problem}`,
    wanted === 0 && 'There is no bot to add.',
  ];
  const problems = fates.flatMap(({ problem }, index) => (problem ? [index] : []));

  function showNextProblem() {
    lastShown.current = problems.find((index) => index > lastShown.current) ?? problems[0] ?? 0;
    list.current?.scrollTo(lastShown.current);
  }

  return (
    <Modal
      opened
      onClose={() => cancel()}
      closeOnClickOutside={false}
      size="76rem"
      xOffset="2vw"
      title={`Add bots to ${game.name}`}
    >
      <Text size="sm" c="dimmed" mb="sm">
        Nothing is saved yet. A bot with the same author and name as an entry becomes its new
        version. Drop more files to add them.
      </Text>
      {rows.length > 0 && <SubmissionList ref={list} rows={rows} fates={fates} />}
      <Group mt="md" gap="sm">
        {readsUnderWay > 0 && <Loader size="sm" />}
        <Text component="output" size="sm" flex={1}>
          {readsUnderWay > 0 ? 'Reading…' : `${counted(rows.length, 'submission')} found.`}
          {refused > 0 && ` ${refused} with a problem will be left out.`}
        </Text>
        {problems.length > 0 && rows.length > rowsAlwaysInView && (
          <Button variant="default" onClick={showNextProblem}>
            Next problem
          </Button>
        )}
        {history.length > 0 && (
          <Button
            variant="default"
            leftSection={<IconArrowBackUp size={18} />}
            onClick={undoRegrouping}
          >
            Undo
          </Button>
        )}
        <Button variant="default" onClick={() => cancel()}>
          Cancel
        </Button>
        <GuardedButton
          data-autofocus
          objection={objections.find((objection) => objection !== false) ?? null}
          loading={save.isPending}
          onClick={() => save.mutate()}
        >
          Add {counted(wanted, 'bot')}
        </GuardedButton>
      </Group>
    </Modal>
  );
}
