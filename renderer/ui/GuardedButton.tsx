import { Button, type ButtonProps } from '@mantine/core';
import { useTooltip } from './use-tooltip';

interface GuardedButtonProps extends Omit<ButtonProps, 'disabled'> {
  /** Why it cannot be pressed, or null when it can. */
  readonly objection: string | null;
  readonly onClick: () => void;
}

/** A button that says why it is disabled. It stays focusable, so the keyboard can ask too. */
export function GuardedButton({ objection, onClick, ...props }: GuardedButtonProps) {
  const isDisabled = objection !== null;
  const { triggers, tooltip } = useTooltip(objection);
  return (
    <>
      <Button
        {...props}
        {...triggers}
        data-disabled={isDisabled || undefined}
        aria-disabled={isDisabled}
        aria-description={objection ?? undefined}
        onClick={isDisabled ? undefined : onClick}
      />
      {tooltip}
    </>
  );
}
