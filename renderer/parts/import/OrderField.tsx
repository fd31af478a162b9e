import { TextInput } from '@mantine/core';
import { useState } from 'react';

interface OrderFieldProps {
  /** From 0. */
  readonly position: number;
  readonly onMove: (position: number) => void;
}

const steps: Partial<Record<string, number>> = { ArrowUp: -1, ArrowDown: 1 };

/** Type a place in the order, or step with the arrow keys. */
export function OrderField({ position, onMove }: OrderFieldProps) {
  const [typed, setTyped] = useState<string | null>(null);
  function commit() {
    if (typed) onMove(Number(typed) - 1);
    setTyped(null);
  }
  return (
    <TextInput
      aria-label="Order"
      title="Type a number, or press ↑ or ↓"
      size="xs"
      inputMode="numeric"
      value={typed ?? position + 1}
      onChange={(event) => setTyped(event.currentTarget.value.replace(/\D/g, ''))}
      onBlur={commit}
      onKeyDown={(event) => {
        if (event.key === 'Enter') commit();
        const step = steps[event.key];
        if (step === undefined) return;
        event.preventDefault();
        setTyped(null);
        onMove(position + step);
      }}
    />
  );
}
