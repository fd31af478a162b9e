import { ActionIcon } from '@mantine/core';
import { IconArrowLeft } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import classes from './Screen.module.css';
import { useTooltip } from './use-tooltip';

interface ScreenProps {
  readonly title: ReactNode;
  /** A line of facts under the title. */
  readonly subtitle?: ReactNode;
  /** A picture before the title. */
  readonly emblem?: ReactNode;
  readonly onBack?: () => void;
  readonly actions?: ReactNode;
  readonly children: ReactNode;
}

/** The frame of every page. Its body scrolls, unless a child takes `height: 100%` to fill it. */
export function Screen({ title, subtitle, emblem, onBack, actions, children }: ScreenProps) {
  return (
    <div className={classes.screen}>
      <header className={classes.header}>
        <div className={classes.identity}>
          {onBack && <BackButton onClick={onBack} />}
          {emblem}
          <div className={classes.heading}>
            <h1 className={classes.title}>{title}</h1>
            {subtitle && (
              <div className={classes.subtitle} title={textOf(subtitle)}>
                {subtitle}
              </div>
            )}
          </div>
        </div>
        {actions && <div className={classes.actions}>{actions}</div>}
      </header>
      <div className={classes.body}>{children}</div>
    </div>
  );
}

function BackButton({ onClick }: { readonly onClick: () => void }) {
  const { triggers, tooltip } = useTooltip('Back');
  return (
    <>
      <ActionIcon variant="default" size="lg" aria-label="Back" onClick={onClick} {...triggers}>
        <IconArrowLeft size={20} />
      </ActionIcon>
      {tooltip}
    </>
  );
}

/** A line that is cut short can still be read in its tooltip. */
function textOf(line: ReactNode): string | undefined {
  return typeof line === 'string' ? line : undefined;
}
