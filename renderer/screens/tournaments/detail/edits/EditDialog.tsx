import { Alert, Button, Group, Loader, Modal, Stack, Text, TextInput } from '@mantine/core';
import { InputError } from '@shared/input-error';
import type { EditOrUndo } from '@shared/ipc/tournaments';
import type { EditRequest } from '@shared/tournament/edits/edit';
import type { FollowedTournament } from '@shared/tournament/followed-tournament';
import { counted } from '@shared/words';
import { keepPreviousData, skipToken, useMutation, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { call } from '@renderer/api/bridge';
import { seekApproval } from '@renderer/parts/approval/ApprovalDialog';
import { hasPreview, useImport } from '@renderer/parts/import/import-store';
import { ImportDialogs } from '@renderer/parts/import/ImportDialogs';
import { useStopTournament } from '@renderer/parts/playing/use-run-tournament';
import { GuardedButton } from '@renderer/ui/GuardedButton';
import { EditFields } from './EditFields';
import { Consequences } from './Consequences';
import { titleOfIntent } from './intent';
import type { Proposal } from './use-proposal';

interface EditDialogProps {
  readonly tournament: FollowedTournament;
  readonly proposal: Proposal;
  /** With the edit, if one was made. */
  readonly onClose: (made: EditRequest | null) => void;
}

/** Every edit to a tournament goes through here: its terms, what it voids, and a note for the log. */
export function EditDialog({ tournament, proposal, onClose }: EditDialogProps) {
  const { id, bracket, isShowUnderWay } = tournament;
  // Held here, as the fields go away while a bot is being added.
  const [intent, setIntent] = useState(proposal.intent);
  const { cancel, isPausing, isRunElsewhere } = useStopTournament(id);
  const [edit, setEdit] = useState(intent.kind === 'edit' ? intent.edit : null);
  const [note, setNote] = useState((intent.kind === 'edit' && intent.note) || '');
  const isImporting = useImport((state) => state.isPasting || hasPreview(state));
  const step: EditOrUndo | null =
    intent.kind === 'undo' ? { undo: intent.edit } : edit && { edit, note: '' };

  const preview = useQuery({
    queryKey: ['tournaments', id, 'preview', step],
    queryFn: step && !isPausing ? () => call('previewEdit', { id, step }) : skipToken,
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  const voided = preview.data?.voided ?? [];
  const confirm = useMutation({
    meta: { showsOwnError: true },
    async mutationFn(chosen: EditOrUndo) {
      // A show plays on by itself, so nothing else would ask before the new bot runs.
      if (isShowUnderWay && !(await seekApproval(await versionsAddedBy(edit))))
        throw new InputError('The change was not made, because the bot was not approved.');
      await call('editTournament', {
        id,
        step: 'edit' in chosen ? { ...chosen, note } : chosen,
        acceptedVoids: voided.map(({ played }) => played.matchId),
      });
    },
    onSuccess: () => onClose(edit),
    onError: () => preview.refetch(),
  });

  const objection = (): string | null => {
    if (isRunElsewhere)
      return 'This tournament is running in a terminal. Pause it there first, with Ctrl+C.';
    if (isPausing) return 'The running matches are finishing.';
    if (!step) return 'Make a choice above first.';
    if (preview.error) return preview.error.message;
    if (!preview.data || preview.isPlaceholderData)
      return 'Checking which results this change affects…';
    return edit?.kind === 'overrule' && note.trim() === '' ? 'Give the reason in the note.' : null;
  };
  const submit = () => {
    if (step && objection() === null && !confirm.isPending) confirm.mutate(step);
  };
  const problem = isRunElsewhere ? objection() : (preview.error ?? confirm.error)?.message;

  if (isImporting) return <ImportDialogs game={bracket.plan.game} />;
  return (
    <Modal opened size="lg" title={titleOfIntent(intent)} onClose={() => onClose(null)}>
      <Stack>
        <EditFields
          tournament={tournament}
          intent={intent}
          edit={edit}
          onChange={setEdit}
          onIntent={setIntent}
        />
        {isPausing && (
          <Group gap="sm" wrap="nowrap">
            <Loader size="xs" />
            <Text size="sm" flex={1}>
              Waiting for the running matches to finish.
            </Text>
            <Button variant="default" size="compact-sm" onClick={cancel}>
              Stop them now
            </Button>
          </Group>
        )}
        {problem && !confirm.isSuccess && <Alert color="red">{problem}</Alert>}
        {step && preview.data && !preview.error && <Consequences preview={preview.data} />}
        {intent.kind !== 'undo' && (
          <TextInput
            label="Note for the log"
            required={edit?.kind === 'overrule'}
            maxLength={500}
            value={note}
            onChange={({ target }) => setNote(target.value)}
            onKeyDown={({ key }) => key === 'Enter' && submit()}
          />
        )}
        <Group justify="end" gap="sm">
          <Text size="xs" c="dimmed" flex={1}>
            {proposal.interrupted && 'Play resumes when you close this dialog.'}
            {isShowUnderWay && 'Unseen matches are played again if this change affects them.'}
          </Text>
          <Button variant="default" onClick={() => onClose(null)}>
            Make no change
          </Button>
          <GuardedButton objection={objection()} loading={confirm.isPending} onClick={submit}>
            {intent.kind === 'undo' ? 'Undo' : 'Confirm'}
            {voided.length > 0 && ` and void ${counted(voided.length, 'result')}`}
          </GuardedButton>
        </Group>
      </Stack>
    </Modal>
  );
}

async function versionsAddedBy(edit: EditRequest | null): Promise<number[]> {
  if (edit?.kind === 'swap') return [edit.versionId];
  if (edit?.kind !== 'latecomer') return [];
  const entries = await call('listEntries');
  return entries.filter(({ id }) => id === edit.entryId).map(({ current }) => current.id);
}
