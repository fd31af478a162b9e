import type { Icon } from '@tabler/icons-react';
import classes from './IconButton.module.css';
import { useTooltip } from './use-tooltip';

const tooltipDelayMs = 400;

interface IconButtonProps {
  readonly icon: Icon;
  readonly label: string;
  readonly onClick: () => void;
}

/** Lists draw many, so it is a plain button. */
export function IconButton({ icon: Symbol, label, onClick }: IconButtonProps) {
  const { triggers, tooltip } = useTooltip(label, tooltipDelayMs);
  return (
    <>
      <button
        type="button"
        className={classes.button}
        aria-label={label}
        onClick={onClick}
        {...triggers}
      >
        <Symbol size={18} />
      </button>
      {tooltip}
    </>
  );
}
