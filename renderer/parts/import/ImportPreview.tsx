import { Button, Group, Loader, Modal, Text } from '@mantine/core';
import type { Game } from '@shared/games/game';
import { counted } from '@shared/words';
import { IconArrowBackUp } from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';
import { useRef, useState } from 'react';
import { GuardedButton } from '@renderer/ui/GuardedButton';
import { cancelImport, hasPreview, saveImport, undoRegrouping, useImport } from './import-store';
import { PreviewGame } from './MainFileNote';
import type { Purpose } from './purpose';
import { fatesOf, isWanted } from './rows';
import { SubmissionList, type SubmissionListHandle } from './SubmissionList';
import { useOutlooks } from './use-outlooks';

const rowsAlwaysInView = 4;

function useAddingTo(game: Game): Purpose {
  const { outlookOf, authors } = useOutlooks(game);
  return {
    title: `Add bots to ${game.name}`,
    help: 'Nothing is saved yet. A bot with the same author and name as an entry becomes its new version. Drop more files to add them.',
    ofRefused: 'will be left out',
    authors,
    fatesOf: (rows) => fatesOf(rows, outlookOf),
    actionFor(rows) {
      const { length } = rows.filter(isWanted);
      if (length === 0 && rows.some(({ isLeftOut }) => !isLeftOut))
        return { label: 'List as refused', objection: null };
      const objection = length === 0 ? 'There is no bot to add.' : null;
      return { label: `Add ${counted(length, 'bot')}`, objection };
    },
    failure: 'Could not add the bots',
    save: () => saveImport(game.id),
  };
}

/** Shows what was found, to be corrected before any of it is saved. */
export function ImportPreview({ game }: { readonly game: Game }) {
  const { rows, history, readsUnderWay, isCorrected, purpose: given } = useImport();
  const addingEntries = useAddingTo(game);
  const purpose = given ?? addingEntries;
  const [isAsking, setIsAsking] = useState(false);
  const save = useMutation({
    meta: { failure: purpose.failure },
    async mutationFn() {
      await purpose.save(rows);
      if (hasPreview(useImport.getState())) await cancelImport();
    },
  });
  const cancel = useMutation({
    meta: { failure: 'Could not cancel the import' },
    mutationFn: cancelImport,
  }).mutate;
  const close = () => (isCorrected ? setIsAsking(true) : cancel());
  const list = useRef<SubmissionListHandle>(null);
  const lastShown = useRef(-1);

  const fates = purpose.fatesOf(rows);
  const action = purpose.actionFor(rows);
  const refused = fates.filter(({ kind }) => kind === 'refused').length;
  const conflict = fates.findIndex(({ kind }) => kind === 'conflict');
  const objections = [
    readsUnderWay > 0 && 'The files are still being read.',
    conflict !== -1 && `Number ${conflict + 1}: ${fates[conflict]?.problem}`,
    action.objection,
  ];
  const problems = fates.flatMap(({ problem }, index) => (problem ? [index] : []));

  function showNextProblem() {
    lastShown.current = problems.find((index) => index > lastShown.current) ?? problems[0] ?? 0;
    list.current?.scrollTo(lastShown.current);
  }

  return (
    <Modal
      opened
      onClose={close}
      closeOnEscape={!isAsking}
      closeOnClickOutside={false}
      size="76rem"
      xOffset="2vw"
      title={purpose.title}
    >
      <Text size="sm" c="dimmed" mb="sm">
        {purpose.help}
      </Text>
      {rows.length > 0 && (
        <PreviewGame value={game.id}>
          <SubmissionList ref={list} rows={rows} fates={fates} authors={purpose.authors} />
        </PreviewGame>
      )}
      <Group mt="md" gap="sm">
        {readsUnderWay > 0 && <Loader size="sm" />}
        <Text component="output" size="sm" flex={1}>
          {readsUnderWay > 0 ? 'Reading…' : `${counted(rows.length, 'submission')} found.`}
          {refused > 0 && ` ${refused} with a problem ${purpose.ofRefused}.`}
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
        <Button variant="default" onClick={close}>
          Cancel
        </Button>
        <GuardedButton
          data-autofocus
          objection={objections.find((objection) => objection !== false) ?? null}
          loading={save.isPending}
          onClick={() => save.mutate()}
        >
          {action.label}
        </GuardedButton>
      </Group>
      {isAsking && (
        <Modal opened centered title="Discard your corrections?" onClose={() => setIsAsking(false)}>
          <Text size="sm">
            The names and choices that you changed in the preview are not saved.
          </Text>
          <Group justify="end" mt="md" gap="sm">
            <Button variant="default" onClick={() => cancel()}>
              Discard
            </Button>
            <Button data-autofocus onClick={() => setIsAsking(false)}>
              Keep correcting
            </Button>
          </Group>
        </Modal>
      )}
    </Modal>
  );
}
