import { Tooltip } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import type { Icon } from '@tabler/icons-react';
import { useState } from 'react';
import classes from './IconButton.module.css';

const tooltipDelayMs = 400;

interface IconButtonProps {
  readonly icon: Icon;
  readonly label: string;
  readonly onClick: () => void;
}

/** Lists draw many, so it is a plain button, and has a tooltip only while it is pointed at. */
export function IconButton({ icon: Symbol, label, onClick }: IconButtonProps) {
  const [target, setTarget] = useState<HTMLElement | null>(null);
  const [lingeredOn] = useDebouncedValue(target, tooltipDelayMs);
  const dismiss = () => setTarget(null);
  return (
    <>
      <button
        type="button"
        className={classes.button}
        aria-label={label}
        onClick={onClick}
        onPointerEnter={({ currentTarget }) => setTarget(currentTarget)}
        onPointerLeave={dismiss}
        onFocus={({ currentTarget }) => {
          if (currentTarget.matches(':focus-visible')) setTarget(currentTarget);
        }}
        onBlur={dismiss}
        onKeyDown={({ key }) => key === 'Escape' && dismiss()}
      >
        <Symbol size={18} />
      </button>
      {target && <Tooltip label={label} target={target} opened={lingeredOn !== null} />}
    </>
  );
}
