import { Tooltip } from '@mantine/core';
import { useTimeout } from '@mantine/hooks';
import { type DOMAttributes, useState } from 'react';

/**
 * A tooltip that exists only while its control is pointed at or has the keyboard's focus, as a closed
 * one costs more to draw than a button. Spread `triggers` on the control, and draw `tooltip` beside it.
 */
export function useTooltip(label: string | null, delayMs = 0) {
  const [target, setTarget] = useState<HTMLElement | null>(null);
  const dismiss = () => setTarget(null);
  const triggers = {
    onPointerEnter: ({ currentTarget }) => setTarget(currentTarget),
    onPointerLeave: dismiss,
    onFocus({ currentTarget }) {
      if (currentTarget.matches(':focus-visible')) setTarget(currentTarget);
    },
    onBlur: dismiss,
    onKeyDown: ({ key }) => key === 'Escape' && dismiss(),
  } satisfies DOMAttributes<HTMLElement>;
  const tooltip = target && label !== null && <Delayed {...{ label, target, delayMs }} />;
  return { triggers, tooltip };
}

interface DelayedProps {
  readonly label: string;
  readonly target: HTMLElement;
  readonly delayMs: number;
}

function Delayed({ label, target, delayMs }: DelayedProps) {
  const [isOpen, setIsOpen] = useState(false);
  useTimeout(() => setIsOpen(true), delayMs, { autoInvoke: true });
  return <Tooltip label={label} target={target} opened={isOpen} multiline maw={320} />;
}
