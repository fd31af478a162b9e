import './entrance.css';
import type { ReactNode } from 'react';
import { Logo } from '@renderer/ui/Logo';
import classes from './Stage.module.css';

interface StageFrameProps {
  readonly scene: string;
  /** The scene starts afresh when it changes. */
  readonly cue?: number;
  readonly isBlank?: boolean;
  /** What follows the logo. */
  readonly banner: ReactNode;
  readonly children: ReactNode;
}

/** A 16:9 frame that is drawn the same at any size. */
export function StageFrame({ scene, cue, isBlank, banner, children }: StageFrameProps) {
  return (
    <div className={classes.letterbox} data-blank={isBlank || undefined}>
      <section className={classes.frame} aria-label="Stage" data-scene={scene} data-cue={cue}>
        <div className={classes.stage}>
          <header className={classes.banner}>
            <Logo size={48} />
            {banner}
          </header>
          <div key={cue} className={classes.scene}>
            {children}
          </div>
        </div>
      </section>
    </div>
  );
}
