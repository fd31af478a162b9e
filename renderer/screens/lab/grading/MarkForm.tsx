import { Button, Checkbox, Group, NumberInput, Text, Textarea } from '@mantine/core';
import type { Assessment } from '@shared/grading/assessment';
import type { Mark } from '@shared/grading/grading';
import { describeBand, isWithin } from '@shared/grading/scheme';
import { maxNoteLength } from '@shared/ipc/grading';
import { useEffect, useRef, useState } from 'react';
import { call } from '@renderer/api/bridge';
import { GuardedButton } from '@renderer/ui/GuardedButton';
import { offerUndo } from '@renderer/ui/offer-undo';
import { Panel } from '@renderer/ui/Panel';
import { useChange } from './queries';

interface MarkFormProps {
  readonly gradingId: number;
  readonly assessment: Assessment;
  readonly takesFocus: boolean;
  readonly onSaved: () => void;
}

export function MarkForm({ gradingId, assessment, takesFocus, onSaved }: MarkFormProps) {
  const { group, band, strandedMark } = assessment;
  const saved = group.mark;
  const [typed, setTyped] = useState<string | number>(saved?.kind === 'mark' ? saved.value : '');
  const [isZero, setIsZero] = useState(saved?.kind === 'zero');
  const [note, setNote] = useState(saved?.note ?? '');
  const change = useChange(gradingId);
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => {
    if (takesFocus) field.current?.focus();
  }, [takesFocus]);
  const isFixed = band !== null && band.min === band.max;
  const value = isFixed ? band.min : typed;
  const changeTo = (mark: Mark | null) => ({ kind: 'mark', groupId: group.id, mark }) as const;

  let objection: string | null = null;
  if (isZero) objection = note.trim() ? null : 'A mark of zero needs a reason.';
  else if (!band) objection = 'This submission has no band until it has played.';
  else if (value === '' || !isWithin(band, Number(value)))
    objection = `The mark must be ${describeBand(band)}.`;

  // Saving replaces this form, and a callback given to `mutate` would be dropped with it.
  const whenSaved = (mark: Mark | null, then: () => void) =>
    void change.mutateAsync(changeTo(mark)).then(then, () => {});
  const save = () => {
    if (objection !== null) return;
    whenSaved(
      isZero ? { kind: 'zero', note } : { kind: 'mark', value: Number(value), note },
      onSaved,
    );
  };
  const restore = () => void call('changeGrading', { id: gradingId, change: changeTo(saved) });
  const clear = () =>
    whenSaved(null, () => offerUndo('mark', `Cleared the mark of ${group.name}.`, restore));

  return (
    <Panel title={band ? `Mark: ${describeBand(band)}` : 'Mark'}>
      {strandedMark !== null && (
        <Text size="sm">The mark of {strandedMark} is no longer within its band.</Text>
      )}
      <Group wrap="nowrap" gap="xs">
        <NumberInput
          aria-label="Mark"
          ref={field}
          w="4rem"
          hideControls
          allowNegative={false}
          decimalScale={2}
          readOnly={isZero || isFixed}
          value={isZero ? 0 : value}
          error={!isZero && value !== '' && objection !== null}
          onChange={(next) => !isZero && !isFixed && setTyped(next)}
          onKeyDown={({ key }) => key === 'Enter' && save()}
        />
        <Checkbox
          label="Zero, with a reason"
          checked={isZero}
          onChange={(event) => setIsZero(event.currentTarget.checked)}
        />
      </Group>
      <Textarea
        aria-label={isZero ? 'Reason' : 'Note'}
        placeholder={isZero ? 'The reason' : 'A note (optional)'}
        rows={2}
        maxLength={maxNoteLength}
        value={note}
        onChange={(event) => setNote(event.currentTarget.value)}
      />
      <Group gap="xs">
        <GuardedButton size="xs" flex={1} objection={objection} onClick={save}>
          Save and go to next
        </GuardedButton>
        {saved && (
          <Button size="xs" variant="default" onClick={clear}>
            Clear
          </Button>
        )}
      </Group>
    </Panel>
  );
}
