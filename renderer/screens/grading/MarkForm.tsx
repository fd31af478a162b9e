import { Button, Checkbox, Group, NumberInput, Text, Textarea } from '@mantine/core';
import { type Assessment, describeFlag } from '@shared/grading/assessment';
import { type Mark, maxNoteLength } from '@shared/grading/grounds';
import { describeBand, isWithin } from '@shared/grading/scheme';
import type { GradingReport } from '@shared/ipc/grading';
import { useEffect, useRef } from 'react';
import { call } from '@renderer/api/bridge';
import { GuardedButton } from '@renderer/ui/GuardedButton';
import { offerUndo } from '@renderer/ui/offer-undo';
import { Panel } from '@renderer/ui/Panel';
import classes from './Grading.module.css';
import { useChange } from './queries';
import { useTypedMarks } from './typed-marks';

interface MarkFormProps {
  readonly report: GradingReport;
  readonly assessment: Assessment;
  readonly takesFocus: boolean;
  readonly onSaved: () => void;
}

export function MarkForm({ report, assessment, takesFocus, onSaved }: MarkFormProps) {
  const { group, band, flag } = assessment;
  const saved = group.mark;
  const { typedFor, isUnsaved, type, forget } = useTypedMarks(report);
  const { value: typed, isZero, note } = typedFor(group);
  const change = useChange(report.id);
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => {
    if (takesFocus) field.current?.focus();
  }, [takesFocus]);
  const isFixed = band !== null && band.min === band.max;
  const value = isFixed ? band.min : typed;
  const changeTo = (mark: Mark | null) => ({ kind: 'mark', groupId: group.id, mark }) as const;

  const isConfirming = flag?.mark === (isZero ? 0 : value);

  let objection: string | null = null;
  if (isZero) objection = note.trim() ? null : 'A mark of zero needs a reason.';
  else if (!band) objection = 'This submission has no band until it has played.';
  else if (value === '' || !isWithin(band, Number(value)))
    objection = `The mark must be ${describeBand(band)}.`;

  // Saving replaces this form, and a callback given to `mutate` would be dropped with it.
  const whenSaved = (mark: Mark | null, then: () => void) =>
    void change.mutateAsync(changeTo(mark)).then(
      () => {
        forget(group);
        then();
      },
      () => {},
    );
  const save = () => {
    if (objection !== null) return;
    whenSaved(
      isZero ? { kind: 'zero', note } : { kind: 'mark', value: Number(value), note },
      onSaved,
    );
  };
  const restore = () => void call('changeGrading', { id: report.id, change: changeTo(saved) });
  const clear = () =>
    whenSaved(null, () => offerUndo('mark', `Cleared the mark of ${group.name}.`, restore));

  return (
    <Panel title={band ? `Mark: ${describeBand(band)}` : 'Mark'}>
      {flag && (
        <Text component="output" size="xs" className={classes.flag}>
          {describeFlag(flag)}
        </Text>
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
          onChange={(next) => !isZero && !isFixed && next !== typed && type(group, { value: next })}
          onKeyDown={({ key }) => key === 'Enter' && save()}
        />
        <Checkbox
          label="Zero, with a reason"
          checked={isZero}
          onChange={(event) => type(group, { isZero: event.currentTarget.checked })}
        />
      </Group>
      <Textarea
        aria-label={isZero ? 'Reason' : 'Note'}
        placeholder={isZero ? 'The reason' : 'A note (optional)'}
        rows={2}
        maxLength={maxNoteLength}
        value={note}
        onChange={(event) => type(group, { note: event.currentTarget.value })}
      />
      <Group gap="xs">
        <GuardedButton size="xs" flex={1} objection={objection} onClick={save}>
          {isConfirming ? 'Confirm' : 'Save'} and go to next
        </GuardedButton>
        {isUnsaved(group) && (
          <Button size="xs" variant="default" onClick={() => forget(group)}>
            Discard
          </Button>
        )}
        {saved && !isUnsaved(group) && (
          <Button size="xs" variant="default" onClick={clear}>
            Clear
          </Button>
        )}
      </Group>
    </Panel>
  );
}
