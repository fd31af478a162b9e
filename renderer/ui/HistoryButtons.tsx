import { Button } from '@mantine/core';
import { IconArrowBackUp, IconArrowForwardUp } from '@tabler/icons-react';
import { GuardedButton } from './GuardedButton';

interface HistoryButtonsProps {
  readonly undo: (() => void) | null;
  readonly redo: (() => void) | null;
}

export function HistoryButtons({ undo, redo }: HistoryButtonsProps) {
  const steps = [
    { label: 'Undo', Symbol: IconArrowBackUp, step: undo },
    { label: 'Redo', Symbol: IconArrowForwardUp, step: redo },
  ];
  return (
    <Button.Group>
      {steps.map(({ label, Symbol, step }) => (
        <GuardedButton
          key={label}
          variant="default"
          px="xs"
          aria-label={label}
          objection={step ? null : `There is nothing to ${label.toLowerCase()}.`}
          onClick={() => step?.()}
        >
          <Symbol size={18} title={label} />
        </GuardedButton>
      ))}
    </Button.Group>
  );
}
