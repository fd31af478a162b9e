import type { ReactNode } from 'react';
import classes from './Panel.module.css';

interface PanelProps {
  readonly title: string;
  readonly actions?: ReactNode;
  readonly children: ReactNode;
}

/** A titled part of a screen. */
export function Panel({ title, actions, children }: PanelProps) {
  return (
    <section className={`panel ${classes.panel}`} aria-label={title}>
      <div className={classes.heading}>
        <h2 className="eyebrow">{title}</h2>
        <div className={classes.actions}>{actions}</div>
      </div>
      {children}
    </section>
  );
}
